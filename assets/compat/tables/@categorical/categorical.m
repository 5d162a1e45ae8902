function c = categorical(varargin)
  % Make an array whose elements are of a set of named categories.
  % c = categorical(A) takes the categories from the sorted values of text, numbers, logicals or times.
  % c = categorical(A, valueset) and categorical(A, valueset, names) give them. Other values are undefined.
  % c = categorical(..., 'Ordinal', true) orders the categories, for < and max.
  %
  % Example:
  %   c = categorical({'low', 'high', 'low'}, {'low', 'high'}, 'Ordinal', true);
  %   countcats(c(c < 'high'))
  count = min(1, nargin);
  while count < min(nargin, 3) && ~categorical_is_option(varargin(count + 1:end))
    count = count + 1;
  end
  options = compat_named_values('categorical', struct('Ordinal', false), varargin(count + 1:end));
  if count == 0
    c = compat_categorical([], {}, false);
    return
  elseif count == 1 && isa(varargin{1}, 'categorical')
    c = compat_categorical(double(varargin{1}), categories(varargin{1}), logical(options.Ordinal));
    return
  elseif ischar(varargin{1})
    error('categorical: give text as a cell or a string, as in categorical({''a''}).');
  end
  A = categorical_plain(varargin{1});
  [codes, first] = compat_distinct(A);
  found = compat_subscript(A(:), {first});
  if count == 1
    names = categorical_names(found);
    if compat_has_repeats(names)
      error('categorical: some values are too close to have different names. Round them, or use discretize.');
    end
  else
    [codes, names] = categorical_given(codes, found, varargin(2:count));
  end
  c = compat_categorical(reshape(codes, size(A)), names, logical(options.Ordinal));
end

function answer = categorical_is_option(rest)
  answer = numel(rest) > 1 && (ischar(rest{1}) || (isstring(rest{1}) && isscalar(rest{1}))) && ~compat_is_text(rest{2});
end

function A = categorical_plain(A)
  if isa(A, 'categorical')
    A = string(A);
  elseif isa(A, 'missing')
    A = NaN(size(A));
  end
  if compat_is_text(A)
    A = strtrim(compat_text_cell(A));
  end
end

function [codes, names] = categorical_given(codes, found, given)
  valueset = categorical_plain(given{1});
  if iscell(found) ~= iscell(valueset) && ~isempty(found)
    error('categorical: the values and the valueset must both be text, or both be numbers.');
  end
  ranks = compat_column_ranks([valueset(:); found]);
  listed = ranks(1:numel(valueset));
  if compat_has_repeats(listed)
    error('categorical: the valueset must not repeat a value.');
  end
  names = categorical_names(categorical_plain(given{end}));
  if numel(names) ~= numel(valueset)
    error('categorical: give one name for each value of the valueset.');
  end
  % Values that are given one name merge.
  [merged, first] = compat_distinct(names);
  [first, order] = sort(first);
  [~, places] = sort(order);
  names = names(first);
  targets = zeros(numel(ranks), 1);
  targets(listed) = compat_recode(merged, places);
  codes = compat_recode(codes, targets(ranks(numel(valueset) + 1:end)));
end

function names = categorical_names(values)
  if iscell(values) || compat_is_wrapped(values)
    names = cellstr(values(:));
    return
  end
  names = cell(numel(values), 1);
  words = {'false', 'true'};
  for k = 1:numel(values)
    if islogical(values)
      names{k} = words{1 + values(k)};
    elseif values(k) == fix(values(k))
      names{k} = sprintf('%.0f', double(values(k)));
    else
      names{k} = sprintf('%.5g', double(values(k)));
    end
  end
end
