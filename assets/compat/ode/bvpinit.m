function guess = bvpinit(x, y, varargin)
  % Make the first guess for bvp4c.
  % guess = bvpinit(x, y), bvpinit(x, y, parameters) with a guess for unknown parameters
  % x is a mesh from one boundary to the other. y is a constant vector, or a function of one point.
  % Example:
  %   guess = bvpinit(linspace(0, 1, 5), @(s) [s; 1]);
  given = compat_defaults_for({[]}, varargin);
  parameters = given{1};
  extra = varargin(2:end);
  if ~isnumeric(x) || numel(x) < 2
    error('bvpinit:mesh', 'bvpinit: x must hold two or more points. Extending a solution is not supported.');
  end
  x = reshape(double(x), 1, []);
  if isnumeric(y)
    values = double(y(:)) * ones(size(x));
  else
    shape = compat_callable('bvpinit', y, extra);
    values = [];
    for point = x
      values = [values, reshape(shape(point), [], 1)];
    end
  end
  guess = struct('solver', 'bvpinit', 'x', x, 'y', values);
  if ~isempty(parameters)
    guess.parameters = parameters;
  end
end
