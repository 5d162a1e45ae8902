function varargout = polaraxes(varargin)
  % Make polar axes, or with polaraxes(pax) make these the current ones.
  % pax = polaraxes(figure, name, value) takes RLim, RTick, RTickLabel, RDir, RAxisLocation, ThetaLim, ThetaTick,
  % ThetaTickLabel, ThetaDir, ThetaZeroLocation, ThetaAxisUnits, RGrid, ThetaGrid and the usual properties of axes.
  % Example:
  %   pax = polaraxes('ThetaZeroLocation', 'top', 'ThetaDir', 'clockwise');
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object') && isgraphics(args{1}, 'axes')
    ax = args{1};
    axes(ax);
    args = args(2:end);
  else
    parent = {};
    if ~isempty(args) && isa(args{1}, 'graphics_object')
      parent = {'Parent', args{1}};
      args = args(2:end);
    end
    ax = compat_polar_axes(axes(parent{:}));
  end
  if ~isempty(args)
    set(ax, args{:});
  end
  varargout = compat_chart_outputs(nargout, ax);
end
