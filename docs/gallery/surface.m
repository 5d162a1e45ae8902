% A lit surface with its contours
[X, Y, Z] = peaks(60);
h = surfc(X, Y, Z);
set(h(1), 'FaceColor', 'interp', 'EdgeColor', 'none');
camlight('left');
lighting('gouraud');
material('dull');
xlabel('x');
ylabel('y');
zlabel('Height (m)');
title('Three peaks and two hollows');
