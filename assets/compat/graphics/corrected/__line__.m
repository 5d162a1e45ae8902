function h = __line__(varargin)
  % Make an object of type line, with the property names that set accepts, and in any Parent.
  % __line__('native', ...) is Nelson's own.
  % Example:
  %   h = __line__('tag', 'mine');
  if nargin > 0 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    h = builtin('__line__', varargin{2:end});
    return
  end
  [pairs, parent] = compat_construct(varargin);
  later = {};
  try
    h = builtin('__line__', pairs{:});
  catch
    [pairs, later] = compat_construct_later(pairs);
    h = builtin('__line__', pairs{:});
  end
  compat_constructed(h, later, parent);
end
