function value = getfield(T, varargin)
  % Read a variable or a property of a table by name, as in getfield(T, 'Properties', 'VariableNames').
  value = T;
  for k = 1:numel(varargin)
    if iscell(varargin{k})
      value = compat_index_on(value, struct('type', '()', 'subs', varargin(k)));
    else
      value = value.(char(varargin{k}));
    end
  end
end
