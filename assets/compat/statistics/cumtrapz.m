function Q = cumtrapz(varargin)
  % Running integral of sampled values by the trapezoidal rule, starting from 0.
  % Q = cumtrapz(Y) takes a spacing of 1; in cumtrapz(X, Y), X holds the coordinates or one spacing.
  % Q = cumtrapz(Y, dim) and cumtrapz(X, Y, dim) choose the dimension.
  % Example:
  %   cumtrapz(0:4, [0 2 4 6 8])
  [areas, layout] = compat_trapezoids('cumtrapz', varargin, false);
  Q = zeros(layout.shape(layout.dims), size(areas, 2), class(areas));
  if ~isempty(areas)
    Q(2:end, :) = cumsum(areas, 1);
  end
  Q = compat_from_columns(Q, layout);
end
