function result = var(T, varargin)
  % The variance of each variable, as a table.
  result = compat_table_reduce('var', T, varargin);
end
