function answer = isequal(varargin)
  % Tell whether tables are equal.
  answer = compat_tables_equal(@isequal, varargin);
end
