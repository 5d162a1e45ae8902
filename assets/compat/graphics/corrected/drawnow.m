function drawnow(varargin)
  % Bring the windows of the figures up to date.
  % The options 'limitrate', 'nocallbacks', 'update' and 'expose' make no difference.
  % Example:
  %   plot(1:3);
  %   drawnow('limitrate');
  for k = 1:nargin
    compat_word('drawnow', varargin{k}, {'limitrate', 'nocallbacks', 'update', 'expose'});
  end
  figures = get(groot(), 'Children', 'native');
  for k = 1:numel(figures)
    compat_finish(figures(k));
  end
  builtin('drawnow');
end
