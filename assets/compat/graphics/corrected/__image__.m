function h = __image__(varargin)
  % Make an object of type image, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __image__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__image__', pairs{:});
  compat_constructed(h, later, parent);
end
