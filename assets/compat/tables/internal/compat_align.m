function [values, like] = compat_align(operands)
  % Put a cell of operands on the scale of the first wrapped one (see compat_is_wrapped), and return their numbers.
  % Text is converted, and a number beside a duration counts as days. like has the categories of all the operands.
  first = 1;
  while ~compat_is_wrapped(operands{first})
    first = first + 1;
  end
  like = operands{first};
  values = operands;
  for k = 1:numel(operands)
    x = operands{k};
    if k == first
      values{k} = compat_unwrap(x);
    elseif isa(x, 'missing') || (isnumeric(x) && isempty(x))
      values{k} = NaN(size(x));
    elseif isa(like, 'categorical')
      [values{k}, like] = align_categories(x, like);
    else
      values{k} = align_time(x, like);
    end
  end
end

function values = align_time(x, like)
  if isa(like, 'datetime') && compat_is_text(x)
    x = datetime(x, 'TimeZone', like.TimeZone);
  elseif isa(like, 'duration') && compat_is_text(x)
    x = duration(x);
  elseif isa(like, 'duration') && (isnumeric(x) || islogical(x))
    x = days(x);
  elseif ~strcmp(class(x), class(like))
    error([class(like), ': a ', class(like), ' cannot be compared or combined with a ', class(x), ...
           '. Convert one of them first.']);
  end
  values = compat_unwrap(x);
  if isa(x, 'datetime') && ~strcmp(x.TimeZone, like.TimeZone)
    if (isempty(x.TimeZone) && any(isfinite(values(:)))) || (isempty(like.TimeZone) && any(isfinite(like(:))))
      error(['datetime: one with a time zone cannot be compared or combined with one without. ', ...
             'Give both a zone, as in t.TimeZone = ''UTC'', or take it away with t.TimeZone = ''''.']);
    end
    values = values + (compat_zone_offset(like.TimeZone) - compat_zone_offset(x.TimeZone));
  end
end

function [codes, like] = align_categories(x, like)
  if compat_is_text(x)
    x = categorical(compat_text_cell(x));
  elseif ~isa(x, 'categorical')
    error(['categorical: it cannot be compared or combined with a ', class(x), '. Name the category as text.']);
  elseif isordinal(x) && isordinal(like) && ~isequal(categories(x), categories(like))
    error('categorical: ordinal arrays must have the same categories in the same order.');
  end
  names = categories(like);
  given = categories(x);
  places = compat_name_index(given, names);
  fresh = find(places == 0);
  if ~isempty(fresh)
    places(fresh) = numel(names) + (1:numel(fresh));
    like = compat_categorical(compat_unwrap(like), [names; given(fresh)], isordinal(like));
  end
  codes = compat_recode(compat_unwrap(x), places);
end
