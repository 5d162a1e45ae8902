function values = struct2array(s)
  % Join the values of a struct's fields side by side.
  % values = struct2array(s)
  % Example:
  %   struct2array(struct('a', 1, 'b', [2 3]))
  parts = struct2cell(s);
  values = [parts{:}];
end
