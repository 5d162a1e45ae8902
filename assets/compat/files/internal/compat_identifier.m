function name = compat_identifier(name)
  % Turn a heading into a valid name, as MATLAB does.
  if iskeyword(name)
    name = ['x', upper(name(1)), name(2:end)];
  end
  blank = name <= ' ';
  afterBlank = [false, blank(1:end - 1)];
  capitals = upper(name);
  name(afterBlank) = capitals(afterBlank);
  name = name(~blank);
  letter = (name >= 'a' & name <= 'z') | (name >= 'A' & name <= 'Z');
  name(~letter & ~(name >= '0' & name <= '9')) = '_';
  if isempty(name) || ~letter(1)
    name = ['x', name];
  end
end
