function out = subsref(TT, steps)
  % Read a variable, the row times or Properties, the timetable TT(rows, variables) or the array TT{rows, variables}.
  inner = struct(TT);
  T = inner.compat_rows;
  step = steps(1);
  if ~strcmp(step.type, '.')
    step.subs = compat_timetable_subscripts(T, step.subs);
  end
  if strcmp(step.type, '()')
    out = compat_timetable(compat_table_select(T, compat_table_row_places(T, step.subs{1}), [1, step.subs{2}]));
  elseif isequal(step.subs, 'Properties')
    out = inner.Properties;
  elseif isequal(step.subs, 'Variables')
    out = T{:, 2:size(T, 2)};
  else
    out = subsref(T, step);
  end
  if numel(steps) > 1
    out = compat_index_on(out, steps(2:end));
  end
end
