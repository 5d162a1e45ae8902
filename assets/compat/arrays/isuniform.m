function varargout = isuniform(v)
  % Tell whether a vector is evenly spaced, to within rounding.
  % [tf, step] = isuniform(v), where step is NaN if it is not.
  % Example:
  %   [tf, step] = isuniform(0:0.1:1)
  if ~isnumeric(v) || ~isreal(v) || ~isvector(v)
    compat_stat_error('isuniform', 'the input must be a real numeric vector.');
  end
  varargout = {false, NaN};
  if numel(v) > 1 && allfinite(v)
    tolerance = 0;
    if isfloat(v)
      tolerance = 4 * double(eps(max(abs(v))));
    end
    v = double(v);
    step = (v(end) - v(1)) / (numel(v) - 1);
    if all(abs(diff(v) - step) <= tolerance)
      varargout = {true, step};
    end
  end
end
