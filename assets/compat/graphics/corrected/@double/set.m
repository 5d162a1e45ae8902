function set(numbers, varargin)
  % Change properties of the root, 0, or of figures by their numbers.
  % Example:
  %   set(0, 'DefaultLineLineWidth', 2);
  %   set(0, 'DefaultLineLineWidth', 'remove');
  compat_set(compat_handle(numbers), varargin);
end
