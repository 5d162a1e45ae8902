function options = ddeset(varargin)
  % Make or change the options of dde23.
  % options = ddeset('Name', value, ...), ddeset(old, 'Name', value, ...), ddeset(old, new)
  % Names: RelTol, AbsTol, NormControl, InitialStep, MaxStep and Stats as in odeset; Events, a function of (t, y, Z);
  % Jumps, the times of discontinuities; InitialY, a first value that differs from the history.
  % Example:
  %   options = ddeset('RelTol', 1e-5);
  names = {'AbsTol'; 'Events'; 'InitialStep'; 'InitialY'; 'Jumps'; 'MaxStep'; 'NormControl'; 'RelTol'; 'Stats'};
  options = compat_set_options('ddeset', cell2struct(cell(size(names)), names, 1), varargin);
end
