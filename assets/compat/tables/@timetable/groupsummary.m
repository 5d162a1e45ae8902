function G = groupsummary(TT, groupVariables, varargin)
  % Compute statistics for groups of rows, as for a table. The row times take part only if they are named.
  T = timetable2table(TT);
  [~, names] = compat_table_parts(T);
  order = 2:numel(names);
  if compat_is_text(groupVariables) && any(strcmp(compat_text_cell(groupVariables), names{1}))
    order = [order, 1];
  end
  G = groupsummary(compat_table_select(T, ':', order), groupVariables, varargin{:});
end
