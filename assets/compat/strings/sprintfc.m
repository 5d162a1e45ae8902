function texts = sprintfc(format, A)
  % Format numbers into a cell array, as compose does.
  % texts = sprintfc(format, A)
  % Example:
  %   sprintfc('run %d', 1:3)
  texts = cellstr(compose(char(format), A));
end
