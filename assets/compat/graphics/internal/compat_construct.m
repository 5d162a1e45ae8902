function [pairs, later, parent] = compat_construct(args)
  % Sort the arguments of a constructor such as __line__.
  % pairs are for Nelson's constructor. later are for set, and parent is an axes that is not the current one, or [].
  pairs = {};
  later = {};
  parent = [];
  args = compat_set_pairs(args, 1);
  current = gca();
  for k = 1:2:numel(args)
    name = char(args{k});
    value = args{k + 1};
    if strcmpi(name, 'Parent')
      if strcmp(get(value, 'Type', 'native'), 'hggroup')
        pairs = [pairs, {'Parent', value}];
      elseif ~(value == current)
        parent = value;
      end
    elseif strcmp(name, 'AutoParent') || ((isnumeric(value) || islogical(value)) ...
        && any(strcmp(name, {'XData', 'YData', 'ZData', 'CData', 'Vertices', 'Faces', 'FaceVertexCData'})))
      pairs = [pairs, {name, value}];
    else
      later = [later, args(k:k + 1)];
    end
  end
  if ~isempty(parent)
    pairs = [pairs, {'Parent', parent, 'AutoParent', 'off'}];
  end
end
