function h = __surf__(varargin)
  % Make an object of type surface, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __surf__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__surf__', pairs{:});
  compat_constructed(h, later, parent);
end
