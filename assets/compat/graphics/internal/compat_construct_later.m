function [pairs, later] = compat_construct_later(given)
  % Of pairs that a constructor has refused, keep the place and the data for it, and the rest for set.
  pairs = {};
  later = {};
  for k = 1:2:numel(given)
    name = char(given{k});
    value = given{k + 1};
    if any(strcmp(name, {'Parent', 'AutoParent'})) || ((isnumeric(value) || islogical(value)) ...
        && any(strcmp(name, {'XData', 'YData', 'ZData', 'CData', 'Vertices', 'Faces', 'FaceVertexCData'})))
      pairs = [pairs, {name, value}];
    else
      later = [later, given(k:k + 1)];
    end
  end
end
