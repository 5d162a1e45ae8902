function answer = isequaln(varargin)
  % Tell whether tables are equal, taking missing values as equal.
  answer = compat_tables_equal(@isequaln, varargin);
end
