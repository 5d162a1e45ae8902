function lines = splitlines(text)
  % Split a text at its line ends.
  % lines = splitlines(text) gives a column: a string array for a string, and otherwise a cell array.
  % Example:
  %   splitlines(sprintf('one\ntwo'))
  lines = split(text, {char([13, 10]), char(10), char(13)});
end
