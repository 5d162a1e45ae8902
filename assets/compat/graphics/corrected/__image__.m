function h = __image__(varargin)
  % Make an object of type image, with the property names that set accepts, and in any Parent.
  % __image__('native', ...) is Nelson's own.
  % Example:
  %   h = __image__('tag', 'mine');
  if nargin > 0 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    h = builtin('__image__', varargin{2:end});
    return
  end
  [pairs, parent] = compat_construct(varargin);
  later = {};
  try
    h = builtin('__image__', pairs{:});
  catch
    [pairs, later] = compat_construct_later(pairs);
    h = builtin('__image__', pairs{:});
  end
  compat_constructed(h, later, parent);
end
