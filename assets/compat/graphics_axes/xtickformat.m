function varargout = xtickformat(varargin)
  % Choose or read the format of the tick labels on the x axis.
  % xtickformat(format) takes one of sprintf's, with the flag ',' for thousands, one of datetime's or duration's,
  % or 'usd', 'eur', 'gbp', 'jpy', 'degrees', 'percentage' or 'auto'. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   xtickformat('%.2f');
  varargout = compat_tick_format('xtickformat', 'X', varargin);
end
