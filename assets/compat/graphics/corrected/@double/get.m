function value = get(numbers, varargin)
  % Read properties of the root, 0, or of figures by their numbers.
  % Example:
  %   screen = get(0, 'ScreenSize');
  value = compat_get(compat_handle(numbers), varargin);
end
