function h = __patch__(varargin)
  % Make an object of type patch, with the property names that set accepts, and in any Parent.
  % __patch__('native', ...) is Nelson's own.
  % Example:
  %   h = __patch__('tag', 'mine');
  if nargin > 0 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    h = builtin('__patch__', varargin{2:end});
    return
  end
  [pairs, parent] = compat_construct(varargin);
  later = {};
  try
    h = builtin('__patch__', pairs{:});
  catch
    [pairs, later] = compat_construct_later(pairs);
    h = builtin('__patch__', pairs{:});
  end
  compat_constructed(h, later, parent);
end
