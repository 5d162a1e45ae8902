function h = __patch__(varargin)
  % Make an object of type patch, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __patch__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__patch__', pairs{:});
  compat_constructed(h, later, parent);
end
