function texts = compat_text_cell(value)
  % Turn char, a string array or a cell of texts into a cell of texts. A missing string becomes ''.
  if isstring(value)
    absent = ismissing(value);
    if any(absent(:))
      value(absent) = "";
    end
    texts = cellstr(value);
  elseif ischar(value) && size(value, 1) <= 1
    texts = {value};
  elseif iscellstr(value) || (iscell(value) && isempty(value))
    texts = value;
  else
    texts = cellstr(value);
  end
end
