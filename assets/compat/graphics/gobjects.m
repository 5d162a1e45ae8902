function h = gobjects(varargin)
  % Make an array of placeholders, to be filled with graphics objects.
  % gobjects(n), gobjects(rows, columns) or gobjects(sizes)
  % Example:
  %   h = gobjects(2, 1);
  %   h(1) = plot(1:3);
  places = ones(varargin{:});
  root = groot();
  if isempty(places)
    h = reshape(get(root, 'Parent', 'native'), size(places));
    return
  end
  state = compat_state(root);
  if ~isfield(state, 'placeholder')
    % Nelson uses the handles of deleted objects again, but not that of a figure with so high a number.
    current = get(root, 'CurrentFigure', 'native');
    state.placeholder = figure(2147483000);
    delete(state.placeholder);
    compat_state(root, state);
    if ~isempty(current)
      figure(current);
    end
  end
  h = reshape(state.placeholder(places(:)), size(places));
end
