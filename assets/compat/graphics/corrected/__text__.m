function h = __text__(varargin)
  % Make an object of type text, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __text__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__text__', pairs{:});
  compat_constructed(h, later, parent);
end
