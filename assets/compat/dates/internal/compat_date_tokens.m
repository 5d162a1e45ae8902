function [symbols, widths, literals] = compat_date_tokens(format)
  % Cut a date format into runs of one letter and literal texts. A literal's symbol is a blank.
  symbols = '';
  widths = [];
  literals = {};
  quoted = false;
  at = 1;
  while at <= numel(format)
    here = format(at);
    width = find([format(at:end), char(0)] ~= here, 1) - 1;
    at = at + width;
    symbol = ' ';
    if here == ''''
      quoted = quoted ~= (mod(width, 2) == 1);
      width = floor(width / 2);
    elseif ~quoted && lower(here) >= 'a' && lower(here) <= 'z'
      symbol = here;
    end
    if width > 0
      symbols = [symbols, symbol];
      widths = [widths, width];
      literals = [literals, {repmat(here, 1, width)}];
    end
  end
  known = ' yuQMdDeaHhmsSZXxz';
  for symbol = symbols
    if ~any(symbol == known)
      error(['datetime: the letter ', symbol, ' of the format ''', format, ''' is not supported. Write a format ', ...
             'such as ''yyyy-MM-dd HH:mm:ss.SSS'', and put other letters in quotes, as in ''''T''''.']);
    end
  end
end
