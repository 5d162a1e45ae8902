function varargout = clim(varargin)
  % Set or read the values at the two ends of the colormap.
  % clim([low high]), clim('auto'), clim('manual'), limits = clim, mode = clim('mode'), clim(ax, ...)
  % An infinite limit is taken from the data.
  % Example:
  %   imagesc(magic(4));
  %   clim([0 20]);
  [ax, args] = compat_axes_argument(varargin);
  if isempty(ax)
    ax = gca();
  end
  if isempty(args)
    varargout = {compat_color_limits(ax)};
    return
  end
  limits = args{1};
  if numel(args) == 1 && isnumeric(limits) && numel(limits) == 2 && limits(1) < limits(2)
    limits = reshape(double(limits), 1, 2);
  elseif numel(args) > 1 || isnumeric(limits) || ~any(strcmpi(limits, {'auto', 'manual', 'mode'}))
    error('graphics:clim', 'Colour limits must be two increasing numbers, ''auto'' or ''manual''.');
  elseif strcmpi(limits, 'mode')
    varargout = {get(ax, 'CLimMode', 'native')};
    return
  elseif strcmpi(limits, 'manual')
    limits = compat_color_limits(ax);
  else
    set(ax, 'native', 'CLimMode', 'auto');
    return
  end
  if strcmp(get(ax, 'Type'), 'heatmap')
    set(ax, 'ColorLimits', limits);
  else
    set(ax, 'native', 'CLim', limits);
  end
end
