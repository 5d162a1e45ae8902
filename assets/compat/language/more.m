function more(setting)
  % Turn paging off, which it always is.
  % more('off')
  % Example:
  %   more('off');
  if ~strcmp(setting, 'off')
    compat_notice('more: output is not paged.');
  end
end
