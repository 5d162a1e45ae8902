function value = compat_alpha_value(value)
  % An opacity as a number from 0 to 1, or one of the words that ask for it from the data.
  if ischar(value)
    if any(strcmpi(value, {'flat', 'interp', 'texturemap'}))
      value = lower(value);
      return
    end
    value = str2double(value);
  end
  if ~isscalar(value) || ~(value >= 0 && value <= 1)
    error('graphics:alpha', 'An opacity must be a number from 0 to 1, ''flat'' or ''interp''.');
  end
  value = double(value);
end
