% Nelson only
ode45(@(s, u) [u(2); -u(1)], [0, 1], [1; 0]);
expect(numel(get(gca(), 'Children')), 2);
close('all');
[t, y] = ode23(@(s, u) -u, [0, 1], 1, odeset('OutputFcn', @odeplot));
drawn = get(get(gca(), 'Children'), 'YData');
expect(drawn(end), y(end));
