function texts = compat_contour_texts(levels, format)
  % The label of each level, by a format for sprintf or a function of all the levels.
  if isa(format, 'function_handle')
    texts = compat_value_labels(format(levels));
    return
  end
  texts = cell(numel(levels), 1);
  for k = 1:numel(levels)
    texts{k} = sprintf(format, levels(k));
  end
end
