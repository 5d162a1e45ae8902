function h = animatedline(varargin)
  % Make a line to which addpoints adds points.
  % animatedline, animatedline(x, y) or animatedline(x, y, z), with an axes first and pairs of properties last
  % MaximumNumPoints keeps only the newest points.
  % Example:
  %   h = animatedline('Color', 'b');
  %   addpoints(h, 1:3, [2 1 4]);
  [parent, args] = compat_axes_argument(varargin);
  count = 0;
  while count < numel(args) && ~ischar(args{count + 1}) && ~isa(args{count + 1}, 'string')
    count = count + 1;
  end
  if isempty(parent)
    parent = gca();
  end
  h = line(parent, [], [], 'Color', [0 0 0]);
  state = compat_state(h);
  state.kind = 'animatedline';
  state.properties.MaximumNumPoints = Inf;
  compat_state(h, state);
  compat_constructed(h, args(count + 1:end), []);
  if count > 0
    addpoints(h, args{1:count});
  end
end
