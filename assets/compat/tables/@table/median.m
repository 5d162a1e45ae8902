function result = median(T, varargin)
  % The median of each variable, as a table.
  result = compat_table_reduce('median', T, varargin);
end
