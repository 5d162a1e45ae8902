function [extent, tight] = compat_extent(objects, logs, window)
  % The least and greatest x, y and z of the visible objects, in rows. A log axis counts only what is positive.
  % tight is the same for those that want the limits to end at their data, such as images.
  % Lines count only between the two values of x in window.
  extent = NaN(3, 2);
  tight = extent;
  if isempty(objects)
    return
  end
  stored = compat_each(objects, 'UserData');
  types = compat_each(objects, 'Type');
  isLine = false(size(types));
  for k = reshape(find(strcmp(compat_each(objects, 'Visible'), 'on')), 1, [])
    state = struct();
    if isfield(stored{k}, 'compat_state')
      state = stored{k}.compat_state;
    end
    if isfield(state, 'decoration') && state.decoration
      continue
    elseif strcmp(types{k}, 'line') && ~isfield(state, 'extent')
      isLine(k) = true;
    elseif ~strcmp(types{k}, 'text')
      [own, letters] = compat_object_extent(objects(k), types{k}, state, logs, window);
      extent = [extent, own];
      own(~[any(letters == 'X'), any(letters == 'Y'), any(letters == 'Z')], :) = NaN;
      tight = [tight, own];
    end
  end
  if any(isLine)
    extent = [extent, compat_line_extent(objects(isLine), logs, window)];
  end
  extent = [compat_span(extent(1, :)); compat_span(extent(2, :)); compat_span(extent(3, :))];
  if size(tight, 2) > 2
    tight = [compat_span(tight(1, :)); compat_span(tight(2, :)); compat_span(tight(3, :))];
  end
end
