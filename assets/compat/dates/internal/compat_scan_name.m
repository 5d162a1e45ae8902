function [number, at] = compat_scan_name(text, at, kind)
  % Read the name of a month or a day, whole or short, at each of the places at. number is 0 for none.
  names = compat_date_names(kind, false);
  [number, at] = compat_scan_word(text, at, [names; compat_date_names(kind, true)]);
  number = number - numel(names) * double(number > numel(names));
end
