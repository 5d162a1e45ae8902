function h = __hggroup__(varargin)
  % Make an object of type hggroup, with the property names that set accepts, and in any Parent.
  % Example:
  %   h = __hggroup__('tag', 'mine');
  [pairs, later, parent] = compat_construct(varargin);
  h = builtin('__hggroup__', pairs{:});
  compat_constructed(h, later, parent);
end
