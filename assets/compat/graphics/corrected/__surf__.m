function h = __surf__(varargin)
  % Make an object of type surface, with the property names that set accepts, and in any Parent.
  % __surf__('native', ...) is Nelson's own.
  % Example:
  %   h = __surf__('tag', 'mine');
  if nargin > 0 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    h = builtin('__surf__', varargin{2:end});
    return
  end
  [pairs, parent] = compat_construct(varargin);
  later = {};
  try
    h = builtin('__surf__', pairs{:});
  catch
    [pairs, later] = compat_construct_later(pairs);
    h = builtin('__surf__', pairs{:});
  end
  compat_constructed(h, later, parent);
end
