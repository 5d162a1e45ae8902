function pair = compat_set_pair(caller, A, B, byRows)
  % Number the members of two sets on one scale.
  % items holds those of A and then those of B, as rows in the class of the result, and a and b hold their numbers.
  % firstA and firstB give, for each number, its first place in A and in B, or 0.
  [A, B] = deal(compat_set_pair_like(A, B), compat_set_pair_like(B, A));
  pair = struct('sizeA', size(A), 'isRowA', ~byRows && isrow(A), 'isRowB', ~byRows && isrow(B));
  if iscell(A) ~= iscell(B) || isstring(A) ~= isstring(B)
    if ~isobject(A) && ~isobject(B)
      error([caller, ':type'], [caller, ': cannot compare a ', class(A), ' with a ', class(B), '.']);
    end
  end
  if isinteger(A) && isinteger(B) && ~strcmp(class(A), class(B))
    error([caller, ':type'], [caller, ': integers must be of one class, not ', class(A), ' and ', class(B), '.']);
  end
  A = compat_set_items(caller, A, byRows);
  B = compat_set_items(caller, B, byRows);
  if ischar(A) && ischar(B) && size(A, 2) ~= size(B, 2)
    A = [A, repmat(' ', size(A, 1), max(0, size(B, 2) - size(A, 2)))];
    B = [B, repmat(' ', size(B, 1), size(A, 2) - size(B, 2))];
  elseif size(A, 2) ~= size(B, 2) && ~isequal(size(A), [0, 0]) && ~isequal(size(B), [0, 0])
    error([caller, ':rows'], [caller, ': with ''rows'', both inputs must have the same number of columns.']);
  end
  count = size(A, 1);
  [items, exact] = compat_set_pair_stack(A, B);
  pair.items = items;
  if any(strcmp(caller, {'union', 'setxor'}))
    % Members of both inputs reach the result, so those that its class rounds to one value are one member.
    exact = pair.items;
  end
  codes = compat_set_codes(exact);
  pair.a = reshape(codes(1:count), [], 1);
  pair.b = reshape(codes(count + 1:end), [], 1);
  pair.firstA = compat_set_first(pair.a, max([0; codes]));
  pair.firstB = compat_set_first(pair.b, max([0; codes]));
end

function A = compat_set_pair_like(A, other)
  % Turn text, or [], into the kind of text that the other input is.
  if isnumeric(A) && isempty(A) && (iscell(other) || isstring(other))
    A = cell(size(A));
  elseif ischar(A) && (iscell(other) || isstring(other) || isobject(other))
    if size(A, 1) > 1
      A = cellstr(A);
    else
      A = {A};
    end
  end
  if isstring(other) && iscellstr(A)
    A = string(A);
  end
end

function [items, exact] = compat_set_pair_stack(A, B)
  % exact compares as the inputs do, where the class of items would round some of them.
  if strcmp(class(A), class(B)) || ~(isnumeric(A) || ischar(A) || islogical(A)) || isobject(B)
    items = [A; B];
    if isempty(A) && isempty(B) && size(A, 1) + size(B, 1) == 0
      items = A;
    end
    exact = items;
    return
  end
  exact = [double(A); double(B)];
  if ischar(A) || ischar(B)
    items = char(exact);
    return
  end
  kind = class(A);
  if islogical(A) || isinteger(B) || (isa(A, 'double') && ~islogical(B))
    kind = class(B);
  end
  items = [cast(A, kind); cast(B, kind)];
  if strcmp(kind, 'single')
    exact = items;
  elseif any(abs(exact(:)) >= flintmax())
    exact = [reshape(compat_ranks(exact), size(exact)), reshape(compat_ranks(items), size(items))];
  end
end
