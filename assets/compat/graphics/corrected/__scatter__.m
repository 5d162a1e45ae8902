function h = __scatter__(varargin)
  % Make an object of type scatter, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __scatter__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__scatter__', pairs{:});
  compat_constructed(h, later, parent);
end
