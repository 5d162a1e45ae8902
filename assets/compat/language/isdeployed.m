function tf = isdeployed()
  % Tell whether the code runs as a compiled application, which it never does.
  % tf = isdeployed()
  % Example:
  %   isdeployed()
  tf = false;
end
