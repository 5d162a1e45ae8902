function h = __line__(varargin)
  % Make an object of type line, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __line__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__line__', pairs{:});
  compat_constructed(h, later, parent);
end
