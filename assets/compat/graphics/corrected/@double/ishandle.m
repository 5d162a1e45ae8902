function found = ishandle(numbers)
  % Tell which numbers are the root or an open figure.
  % Example:
  %   isOpen = ishandle(2);
  found = false(size(numbers));
  if ismodule('graphics')
    [~, found] = compat_open_handles(numbers);
  end
end
