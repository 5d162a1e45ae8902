function tf = isa(S, name)
  % Tell whether a sparse matrix is of a class, which for MATLAB is double.
  tf = strcmp(name, 'double') || builtin('isa', S, name);
end
