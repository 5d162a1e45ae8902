function addpoints(h, varargin)
  % Add points to an animated line.
  % addpoints(h, x, y) or addpoints(h, x, y, z)
  % Example:
  %   h = animatedline();
  %   addpoints(h, 1:3, [2 1 4]);
  narginchk(3, 4);
  state = compat_animated_state('addpoints', h);
  names = {'XData', 'YData', 'ZData'};
  pairs = {};
  for k = 1:nargin - 1
    values = varargin{k};
    if numel(values) ~= numel(varargin{1})
      error('graphics:size', 'addpoints: the coordinates must have the same number of elements.');
    elseif ~isnumeric(values)
      values = compat_axis_values(ancestor(h, 'axes'), names{k}(1), values);
    end
    if isfield(state.added, names{k})
      before = state.added.(names{k});
      state.added = rmfield(state.added, names{k});
      compat_state(h, state);
    else
      before = get(h, names{k}, 'native');
    end
    values = [before, reshape(double(real(values)), 1, [])];
    if numel(values) > state.properties.MaximumNumPoints
      values = values(end - state.properties.MaximumNumPoints + 1:end);
    end
    pairs = [pairs, {names{k}, values}];
  end
  set(h, 'native', pairs{:});
end
