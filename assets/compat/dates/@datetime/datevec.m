function varargout = datevec(t)
  % The rows of year, month, day, hour, minute and second of datetimes, or each as an output.
  parts = compat_civil_parts(compat_unwrap(t));
  varargout = {parts};
  for k = 1:nargout * (nargout > 1)
    varargout{k} = reshape(parts(:, k), size(t));
  end
end
