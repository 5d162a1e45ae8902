function result = std(T, varargin)
  % The standard deviation of each variable, as a table.
  result = compat_table_reduce('std', T, varargin);
end
