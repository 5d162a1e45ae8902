function out = compat_polar_setting(caller, name, args)
  % The work of rlim, thetaticks and the like, which set or read the property of this name.
  [ax, args] = compat_axes_argument(args);
  if isempty(ax)
    ax = gca();
  end
  if ~strcmp(get(ax, 'Type'), 'polaraxes')
    if ~isempty(get(ax, 'Children', 'native'))
      compat_chart_error(caller, 'the axes are not polar. Draw with polarplot first.');
    end
    compat_polar_axes(ax);
  end
  out = {};
  if isempty(args)
    out = {get(ax, name)};
  elseif ischar(args{1}) && strcmpi(args{1}, 'mode')
    out = {get(ax, [name, 'Mode'])};
  elseif ischar(args{1}) && any(strcmpi(args{1}, {'auto', 'manual'}))
    set(ax, [name, 'Mode'], args{1});
  elseif endsWith(name, 'Lim')
    set(ax, name, compat_rising_pair(caller, args{1}));
  elseif isa(args{1}, 'string') || isa(args{1}, 'categorical')
    set(ax, name, cellstr(args{1}));
  else
    set(ax, name, args{1});
  end
end
