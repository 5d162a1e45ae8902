function varargout = fillmissing(T, method, varargin)
  % Fill the missing values of each variable of a table, as for an array.
  % DataVariables chooses variables, SamplePoints may name one, and a constant may be a cell with one for each.
  [variables, rest] = compat_data_variables(T, varargin);
  [columns, names, rowNames] = compat_table_parts(T);
  for k = 1:numel(rest) - 1
    if isequal(rest{k}, 'SamplePoints') && compat_is_text(rest{k + 1})
      rest{k + 1} = columns{compat_table_variables(T, rest{k + 1})};
    end
  end
  filled = logical(zeros(size(T)));
  for k = 1:numel(variables)
    place = variables(k);
    inputs = rest;
    if strcmp(method, 'constant') && numel(rest{1}) == numel(variables) && iscell(rest{1})
      inputs{1} = rest{1}{k};
    elseif strcmp(method, 'constant') && numel(rest{1}) == numel(variables) && ~ischar(rest{1})
      inputs{1} = rest{1}(k);
    end
    if any(any(compat_column_missing(columns{place}, {})))
      try
        [columns{place}, marks] = fillmissing(columns{place}, method, inputs{:});
      catch failure
        error([failure.message, ' This is in the variable ', names{place}, '; DataVariables chooses which to fill.']);
      end
      filled(:, place) = compat_sum_along(marks, 2) > 0;
    end
  end
  T = compat_table(columns, names, rowNames, T);
  varargout = {T, filled};
end
