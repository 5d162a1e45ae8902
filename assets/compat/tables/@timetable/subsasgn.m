function TT = subsasgn(TT, steps, value)
  % Assign to a variable, the row times, Properties or a block, or delete rows or variables with [].
  T = timetable2table(TT);
  if numel(steps) > 1
    TT = subsasgn(TT, steps(1), subsasgn(subsref(TT, steps(1)), steps(2:end), value));
    return
  elseif ~strcmp(steps.type, '.')
    everyVariable = isequal(steps.subs{end}, ':');
    steps.subs = compat_timetable_subscripts(T, steps.subs);
    if everyVariable && compat_is_deletion(value)
      steps.subs{2} = ':';
    elseif istimetable(value)
      value = timetable2table(value, 'ConvertRowTimes', false);
    end
  elseif strcmp(steps.subs, 'Variables')
    steps = struct('type', '{}', 'subs', {{':', 2:size(T, 2)}});
  elseif strcmp(steps.subs, 'Properties')
    columns = compat_table_parts(T);
    columns{1} = reshape(value.RowTimes, [], 1);
    inner = struct(T);
    T = compat_table(columns, inner.Properties.VariableNames, {}, T);
    labels = compat_text_cell(value.DimensionNames);
    leading = {'VariableNames', labels{1}; 'VariableTypes', class(columns{1}); 'VariableUnits', ''; ...
               'VariableDescriptions', ''};
    for k = 1:4
      if ~isempty(value.(leading{k, 1}))
        value.(leading{k, 1}) = [leading(k, 2), reshape(compat_text_cell(value.(leading{k, 1})), 1, [])];
      end
    end
    value = rmfield(value, {'DimensionNames', 'RowTimes'});
    value.RowNames = {};
  end
  TT = compat_timetable(subsasgn(T, steps, value));
end
