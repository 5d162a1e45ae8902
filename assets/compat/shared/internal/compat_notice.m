function compat_notice(text)
  % Say that something which only changes looks was skipped, or that a result needs care.
  % Under the server it becomes a notice of the call; anywhere else it is a warning.
  if ~compat_record('notice', text)
    builtin('warning', text);
  end
end
