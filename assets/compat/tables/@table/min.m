function result = min(T, varargin)
  % The smallest value of each variable, as a table.
  result = compat_table_reduce('min', T, varargin);
end
