function h = __contour__(varargin)
  % Make an object of type contour, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __contour__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__contour__', pairs{:});
  compat_constructed(h, later, parent);
end
