function [pairs, parent] = compat_construct(args)
  % The arguments for a constructor such as __line__, and the parent that is still to list the object, or [].
  % Left to itself Nelson puts an object in the current axes, whatever its Parent.
  pairs = compat_set_pairs(args, 1);
  names = pairs(1:2:end);
  given = find(strcmpi(names, 'Parent'));
  if isempty(given)
    parent = compat_side(gca());
  else
    parent = pairs{2 * given(end)};
    pairs([2 * given - 1, 2 * given]) = [];
  end
  given = find(strcmp(names, 'AutoParent'));
  pairs = [{'Parent', parent}, pairs, {'AutoParent', 'off'}];
  if ~isempty(given) && strcmp(args{2 * given(end)}, 'off')
    parent = [];
  end
end
