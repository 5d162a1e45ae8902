function count = compat_map_length(args)
  % The number of colours that a colormap function is asked for, or else the number in the current figure's map.
  if isempty(args)
    count = 256;
    fig = get(groot(), 'CurrentFigure', 'native');
    if ~isempty(fig)
      count = size(get(fig, 'Colormap', 'native'), 1);
    end
  elseif numel(args) == 1 && isnumeric(args{1}) && isscalar(args{1}) && args{1} >= 0 && args{1} == fix(args{1})
    count = double(args{1});
  else
    error('graphics:colormap', 'The number of colours must be a whole number, not negative.');
  end
end
