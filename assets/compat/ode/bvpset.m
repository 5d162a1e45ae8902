function options = bvpset(varargin)
  % Make or change the options of bvp4c.
  % options = bvpset('Name', value, ...), bvpset(old, 'Name', value, ...), bvpset(old, new)
  % Names: RelTol (1e-3), AbsTol (1e-6), NMax (the most mesh points), SingularTerm and Stats.
  % FJacobian, BCJacobian and Vectorized are only hints.
  % Example:
  %   options = bvpset('RelTol', 1e-6);
  names = {'AbsTol'; 'RelTol'; 'SingularTerm'; 'FJacobian'; 'BCJacobian'; 'Stats'; 'NMax'; 'Vectorized'};
  options = compat_set_options('bvpset', cell2struct(cell(size(names)), names, 1), varargin);
end
