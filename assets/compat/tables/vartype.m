function test = vartype(type)
  % Choose the variables of a table by class, as in T(:, vartype('numeric')).
  % type is a class, 'numeric', 'float', 'integer' or 'cellstr'.
  %
  % Example:
  %   T = table([1; 2], {'a'; 'b'});
  %   T(:, vartype('numeric'))
  if any(strcmp(type, {'numeric', 'float', 'integer', 'cellstr'}))
    test = str2func(['is', char(type)]);
  else
    test = @(variable) isa(variable, char(type));
  end
end
