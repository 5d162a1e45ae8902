function nmcp_use_layer()
  % Loads the compatibility layer's get and set. Nelson would keep to its own, if builtin were the first to ask for them.
  set(groot(), 'native', 'Tag', get(groot(), 'Tag', 'native'));
end
