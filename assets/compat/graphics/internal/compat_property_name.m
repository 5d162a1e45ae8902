function name = compat_property_name(text, names)
  % The one of names that text spells or begins, in any case, or '' if there is none or the choice is not clear.
  % Where all the candidates begin with one of them, as XLim and XLimMode do, that one is meant.
  name = '';
  found = names(strcmpi(names, text));
  if isempty(found) && ~isempty(text)
    found = names(strncmpi(names, text, numel(text)));
  end
  if ~isempty(found)
    [shortest, k] = min(cellfun('length', found));
    if all(strncmp(found, found{k}, shortest))
      name = found{k};
    end
  end
end
