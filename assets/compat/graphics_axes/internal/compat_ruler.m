function ruler = compat_ruler(ax, state, letter)
  % The state of the axis 'X', 'Y' or 'Z'. It has the fields Lim, Tick and TickLabel where those were chosen by hand.
  % The layer writes its own choices natively too, and keeps them in written: any other native value is the user's.
  ruler = struct();
  if isfield(state, letter)
    ruler = state.(letter);
  end
  for part = {'Lim', 'Tick', 'TickLabel'}
    name = part{1};
    if strcmp(get(ax, [letter, name, 'Mode'], 'native'), 'auto')
      if isfield(ruler, name)
        ruler = rmfield(ruler, name);
      end
      ruler.written.(name) = NaN;
    else
      value = get(ax, [letter, name], 'native');
      if ischar(value)
        value = {value};
      end
      if ~isfield(ruler, 'written') || ~isfield(ruler.written, name) || ~compat_same_scale(value, ruler.written.(name))
        ruler.(name) = value;
        ruler.written.(name) = value;
      end
    end
  end
end
