function varargout = ecdf(y)
  % Empirical distribution function of a sample, leaving NaN out.
  % [f, x] = ecdf(y) gives its values at the distinct points, the first of which is there twice.
  % ecdf(y) draws it. Censored data and confidence bounds are not supported.
  % Example:
  %   [f, x] = ecdf([3 1 2 2])
  y = sort(compat_sample('ecdf', y));
  last = find([y(2:end, 1) ~= y(1:end - 1, 1); true]);
  varargout = {[0; last / numel(y)], [y(1); y(last)]};
  if nargout == 0
    stairs(varargout{2}, varargout{1});
    xlabel('x');
    ylabel('F(x)');
    varargout = {};
  end
end
