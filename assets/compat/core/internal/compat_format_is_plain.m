function plain = compat_format_is_plain(format, args)
  % Tell whether Nelson's own sprintf is right for a format and its values. Every sprintf runs this, so it is terse.
  plain = size(format, 1) == 1;
  if ~plain
    return
  end
  % This leaves a letter for each conversion, and a % or \ for anything that Nelson gets wrong.
  kinds = builtin('regexprep', format, '[^%\\]+|%[-+ 0#]*\d*(?:\.\d+)?([dfeg])|%(s)|\\[nt\\]|%%', '$1$2');
  count = numel(args);
  if count ~= numel(kinds)
    plain = count == 1 && compat_format_suits_array(kinds, args{1});
    return
  end
  for k = 1:count
    value = args{k};
    kind = kinds(k);
    if kind == 's'
      plain = ischar(value);
    elseif kind == 'd'
      % Adding 1.5 * 2 ^ 52 rounds to a whole number, at less cost than a call.
      plain = isdouble(value) && isscalar(value) && isreal(value) && value < 1e15 && value > -1e15 ...
              && value + 6755399441055744 - 6755399441055744 == value;
    else
      plain = kind > 'd' && isdouble(value) && isscalar(value) && isreal(value) && value - value == 0;
    end
    if ~plain
      plain = count == 1 && compat_format_suits_array(kinds, value);
      return
    end
  end
end

function plain = compat_format_suits_array(kinds, values)
  % Nelson's time grows with the square of the text's length, so long arrays are not left to it.
  count = numel(values);
  plain = count > 0 && count <= 1000 && ~isempty(kinds) && rem(count, numel(kinds)) == 0 && isa(values, 'double') ...
          && isreal(values) && all(kinds >= 'd' & kinds <= 'g') && allfinite(values);
  if plain && any(kinds == 'd')
    values = values(:);
    plain = all(values == fix(values) & abs(values) < 1e15);
  end
end
