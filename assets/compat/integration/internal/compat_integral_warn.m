function compat_integral_warn(caller, trouble, bound)
  % Warn that an integral has not met its tolerance, if there was trouble.
  if ~isempty(trouble)
    warning([caller, ':NotConverged'], sprintf('%s: the tolerance was not met: %s. The error may be %.1e or more.\n', ...
      caller, trouble, max(bound(:))));
  end
end
