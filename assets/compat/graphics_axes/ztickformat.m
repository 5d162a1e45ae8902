function varargout = ztickformat(varargin)
  % Choose or read the format of the tick labels on the z axis.
  % ztickformat(format) takes one of sprintf's, with the flag ',' for thousands, one of datetime's or duration's,
  % or 'usd', 'eur', 'gbp', 'jpy', 'degrees', 'percentage' or 'auto'. One or more axes may come first.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   ztickformat('%.2f');
  varargout = compat_tick_format('ztickformat', 'Z', varargin);
end
