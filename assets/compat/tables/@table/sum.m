function result = sum(T, varargin)
  % The sum of each variable, as a table.
  result = compat_table_reduce('sum', T, varargin);
end
