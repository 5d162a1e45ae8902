function varargout = rmmissing(T, varargin)
  % Remove the rows of a table that hold a missing value, or with dim 2 the variables.
  % The options are DataVariables and MinNumMissing.
  [variables, rest] = compat_data_variables(T, varargin);
  dim = 1;
  if ~isempty(rest) && isnumeric(rest{1})
    dim = rest{1};
    rest = rest(2:end);
  end
  options = compat_named_values('rmmissing', struct('MinNumMissing', 1), rest);
  marks = logical(zeros(size(T)));
  marks(:, variables) = ismissing(T(:, variables));
  [T, removed] = compat_drop_marked('rmmissing', T, marks, dim, options.MinNumMissing);
  varargout = {T, removed};
end
