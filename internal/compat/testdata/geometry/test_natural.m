% Sibson's weights reproduce a plane, also on edges, and are equal at the middle of a square.
x = [0; 1; 1; 0; 0.3; 0.8];
y = [0; 0; 1; 1; 0.6; 0.25];
[X, Y] = meshgrid(0:0.125:1);
got = griddata(x, y, 2 * x - 3 * y, X, Y, 'natural');
assert(all(abs(got(:) - (2 * X(:) - 3 * Y(:))) < 1e-6));
assert(abs(griddata(x(1:4), y(1:4), [1; 0; 0; 0], 0.5, 0.5, 'natural') - 0.25) < 1e-6);
assert(isnan(griddata(x, y, x, 2, 2, 'natural')));
