function varargout = cla(varargin)
  % Clear an axes.
  % cla or cla(ax) deletes what is plotted. cla('reset') or cla(ax, 'reset') also resets its properties.
  % Example:
  %   plot(1:3);
  %   cla('reset');
  [ax, args] = compat_target(varargin);
  if numel(args) > 1 || (numel(args) == 1 && ~strcmpi(args{1}, 'reset'))
    error('graphics:option', 'cla: the only option is ''reset''.');
  end
  for k = 1:numel(ax)
    if isempty(args)
      compat_clear_axes(compat_side(ax(k)));
    else
      compat_reset_axes(ax(k));
    end
  end
  varargout = {};
  if nargout > 0
    varargout = {ax};
  end
end
