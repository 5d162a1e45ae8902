subplot(2, 1, 1);
plot(datetime(2024, 3, 1:3), [1 5 2], '-o');
ylim([0 6]);
xlim(datetime(2024, 3, [1 3]));
title('Durée');
legend('level');
subplot(2, 1, 2);
histogram([1 2 3 3], [0 2 4]);
axis([0 4 0 4]);
