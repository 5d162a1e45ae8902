function h = __scatter__(varargin)
  % Make an object of type scatter, with the property names that set accepts, and in any Parent.
  % __scatter__('native', ...) is Nelson's own.
  % Example:
  %   h = __scatter__('tag', 'mine');
  if nargin > 0 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    h = builtin('__scatter__', varargin{2:end});
    return
  end
  [pairs, parent] = compat_construct(varargin);
  later = {};
  try
    h = builtin('__scatter__', pairs{:});
  catch
    [pairs, later] = compat_construct_later(pairs);
    h = builtin('__scatter__', pairs{:});
  end
  compat_constructed(h, later, parent);
end
