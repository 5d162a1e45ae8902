function varargout = compat_format_parse(format)
  % Split a format into [specs, ending, order].
  % specs has an element for each conversion. Its slots has a letter for each value that it takes, its before is the
  % text ahead of it, and its after the text that ends the format. order lists the values that %2$s and the like name.
  pattern = '%%|%(?:\d+\$)?[-+ 0#]*(?:\d+|\*)?(?:\.(?:\d+|\*)?)?[lh]{0,2}[diuoxXfFeEgGcs]|%';
  [first, last] = regexp(format, pattern);
  specs = cell(1, 0);
  order = [];
  from = 1;
  stop = numel(format);
  for k = 1:numel(first)
    if first(k) == last(k)
      % An invalid conversion ends the format.
      stop = first(k) - 1;
      break
    elseif format(last(k)) ~= '%'
      parts = regexp(format(first(k):last(k)), '%(\d+\$|)([-+ 0#]*)([\d*]*)([.\d*]*)', 'tokens', 'once');
      if ~isempty(parts{1})
        order = [order, str2double(parts{1}(1:end - 1))];
      end
      sizes = [parts{3}, parts{4}, ' '];
      specs{end + 1} = struct('before', compat_format_escapes(format(from:first(k) - 1)), 'after', '', ...
                              'flags', parts{2}, 'width', parts{3}, 'precision', parts{4}, ...
                              'slots', [sizes(sizes == '*'), format(last(k))]);
      from = last(k) + 1;
    end
  end
  ending = compat_format_escapes(format(from:stop));
  specs = [specs{:}];
  if ~isempty(specs)
    specs(end).after = ending;
  end
  varargout = {specs, ending, order};
end

function text = compat_format_escapes(text)
  % Resolve the escapes that Nelson does not know: \a, and codes in hexadecimal or octal.
  if isempty(strfind(text, '\'))
    return
  end
  [first, last] = regexp(text, '\\(\\|a|x[\da-fA-F]+|[0-7]{1,3})');
  for k = numel(first):-1:1
    code = text(first(k) + 1:last(k));
    if code(1) == '\'
      continue
    elseif code(1) == 'a'
      letter = char(7);
    elseif code(1) == 'x'
      letter = char(hex2dec(code(2:end)));
    else
      letter = char(base2dec(code, 8));
    end
    if letter == '%' || letter == '\'
      letter = [letter, letter];
    end
    text = [text(1:first(k) - 1), letter, text(last(k) + 1:end)];
  end
end
