function found = ishghandle(h, varargin)
  % Tell which values are graphics objects, or numbers of open figures.
  % ishghandle(h, type) also asks for a type.
  % Example:
  %   exists = ishghandle(gcf(), 'figure');
  if isnumeric(h)
    [objects, found] = compat_open_handles(h);
    found(found) = isgraphics(objects, varargin{:});
  else
    found = isgraphics(h, varargin{:});
  end
end
