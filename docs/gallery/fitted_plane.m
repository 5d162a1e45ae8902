% Points on both sides of a fitted plane
rng(2);
x = 10 * rand(80, 1);
y = 10 * rand(80, 1);
z = 3 + 0.8 * x + 0.5 * y + 2 * randn(80, 1);
c = [ones(80, 1), x, y] \ z;
scatter3(x, y, z, 30, 'r', 'filled');
hold on
[X, Y] = meshgrid(0:10);
surf(X, Y, c(1) + c(2) * X + c(3) * Y, 'FaceAlpha', 0.7, 'EdgeColor', 'w');
xlabel('x');
ylabel('y');
zlabel('z');
title('Least-squares plane');
