function subs = compat_timetable_subscripts(T, subs)
  % Turn the subscripts of a timetable into those of the table inside it, whose first variable is the row times.
  if numel(subs) ~= 2
    error('timetable: give two subscripts, as in TT(rows, :).');
  end
  columns = compat_table_parts(T);
  times = columns{1};
  rows = subs{1};
  if isstruct(rows)
    ends = rows.ends;
    for k = 1:2
      if compat_is_text(ends{k})
        ends{k} = feval(class(times), ends{k});
      end
    end
    subs{1} = times > ends{1} & times < ends{2} | times == ends{1} & any(strcmp(rows.kind, {'openright', 'closed'})) ...
      | times == ends{2} & any(strcmp(rows.kind, {'openleft', 'closed'}));
  elseif compat_is_wrapped(rows) || compat_is_text(rows) && ~isequal(rows, ':')
    if compat_is_text(rows)
      rows = feval(class(times), rows);
    end
    [found, place] = ismember(times, rows);
    found = find(found);
    subs{1} = found(compat_stable_order(place(found), 'ascend'));
  end
  subs{2} = 1 + compat_table_variables(compat_table_select(T, ':', 2:numel(columns)), subs{2});
end
