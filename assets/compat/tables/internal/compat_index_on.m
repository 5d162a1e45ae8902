function value = compat_index_on(value, steps)
  % Apply the further steps of an index expression. Nelson hands a method two at once, as in T.temp(3).
  for k = 1:numel(steps)
    subs = steps(k).subs;
    if strcmp(steps(k).type, '.')
      value = value.(subs);
    elseif strcmp(steps(k).type, '{}')
      value = value{subs{:}};
    elseif isobject(value)
      value = value(subs{:});
    else
      value = compat_subscript(value, subs);
    end
  end
end
