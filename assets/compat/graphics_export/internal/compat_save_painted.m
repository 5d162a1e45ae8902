function compat_save_painted(fig, file, format)
  % Have Nelson save a figure that is ready to be painted, in its own background colour.
  compat_load_wrappers();
  served = exist('nmcp_saveas') > 0;
  backdrop = [];
  if ~served || any(strcmp(format, {'svg', 'pdf'}))
    backdrop = compat_backdrop(fig);
  end
  later = get(fig, 'DrawLater', 'native');
  failure = [];
  try
    if served
      nmcp_saveas(fig, file, format);
    else
      set(fig, 'native', 'DrawLater', 'off');
      refresh(fig);
      builtin('saveas', fig, file, format);
    end
  catch caught
    failure = caught;
  end
  set(fig, 'native', 'DrawLater', later);
  if ~isempty(backdrop)
    delete(backdrop);
  end
  if ~isempty(failure)
    rethrow(failure);
  end
end
