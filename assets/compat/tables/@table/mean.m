function result = mean(T, varargin)
  % The mean of each variable, as a table.
  result = compat_table_reduce('mean', T, varargin);
end
