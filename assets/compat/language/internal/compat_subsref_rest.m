function value = compat_subsref_rest(value, steps)
  % Apply the steps of indexing that a subsref method has left over.
  for k = 1:numel(steps)
    subs = steps(k).subs;
    if strcmp(steps(k).type, '.')
      value = value.(subs);
    elseif strcmp(steps(k).type, '()')
      value = value(subs{:});
    else
      value = value{subs{:}};
    end
  end
end
