function result = prod(T, varargin)
  % The product of each variable, as a table.
  result = compat_table_reduce('prod', T, varargin);
end
