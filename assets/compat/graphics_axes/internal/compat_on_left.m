function value = compat_on_left(ax, action, args)
  % Call 'get' or 'set' for an axes itself, even while its right y axis is the active one.
  value = [];
  onRight = ~(compat_side(ax) == ax);
  if onRight
    compat_activate_side(ax, 'left');
  end
  failure = [];
  try
    if strcmp(action, 'get')
      value = get(ax, args{:});
    else
      set(ax, args{:});
    end
  catch caught
    failure = caught;
  end
  if onRight
    compat_activate_side(ax, 'right');
  end
  if ~isempty(failure)
    rethrow(failure);
  end
end
