function answer = isequalto(varargin)
  % Tell whether tables are equal, and their variables of the same classes.
  answer = compat_tables_equal(@isequalto, varargin);
end
