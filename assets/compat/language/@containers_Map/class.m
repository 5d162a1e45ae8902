function name = class(map)
  % Give the name that the class has in MATLAB.
  name = 'containers.Map';
end
