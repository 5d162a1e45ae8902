% Two y axes over dates
rng(3);
day = datetime(2024, 1, 1) + days(0:2:365);
season = -cos(2 * pi * (0:2:365) / 365);
yyaxis left
plot(day, 11 + 9 * season + randn(size(season)), 'LineWidth', 1.2);
ylabel('Temperature (°C)');
yyaxis right
plot(day, 5200 - 1700 * season + 150 * randn(size(season)), 'LineWidth', 1.2);
ytickformat('%,.0f');
ylabel('Demand (MW)');
title('Demand falls as the year warms');
grid on
