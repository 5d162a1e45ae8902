function varargout = tic()
  % Start the stopwatch, or a timer of its own.
  % tic(), or timer = tic() for toc(timer).
  % Example:
  %   timer = tic();
  if nargout == 0
    varargout = {};
    builtin('tic');
  else
    compat_used('tic');
    varargout = {uint64(time('ns'))};
  end
end
