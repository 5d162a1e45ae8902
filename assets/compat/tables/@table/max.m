function result = max(T, varargin)
  % The largest value of each variable, as a table.
  result = compat_table_reduce('max', T, varargin);
end
