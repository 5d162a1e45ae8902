function y = compat_round(x, args)
  % Do the work of round with more than one argument.
  tie = 'fromzero';
  if numel(args) > 1 && compat_stat_is_word(args(end - 1), {'TieBreaker'})
    tie = char(args{end});
    args = args(1:end - 2);
  end
  digits = 0;
  if ~isempty(args)
    digits = args{1};
  end
  if ~(isnumeric(digits) && isscalar(digits) && isreal(digits) && digits == fix(digits))
    compat_stat_error('round', 'the number of digits must be one whole number.');
  elseif ~isfloat(x)
    compat_stat_error('round', 'with more than one argument, the input must be double or single.');
  end
  significant = false;
  if numel(args) > 1
    flags = compat_flags('round', args(2:end), {'decimals', 'significant'});
    significant = flags.significant;
  end
  if significant && digits < 1
    compat_stat_error('round', 'the number of significant digits must be positive.');
  end
  y = compat_round_real(double(real(x)), double(digits), significant, tie);
  if ~isreal(x)
    y = complex(y, compat_round_real(double(imag(x)), double(digits), significant, tie));
  end
  y = cast(y, class(x));
end

function y = compat_round_real(x, digits, significant, tie)
  if significant
    digits = digits - 1 - floor(log10(abs(x)));
    digits(~isfinite(digits)) = 0;
  end
  % A negative power of ten is inexact, so divide by the positive one.
  up = 10 .^ (digits .* (digits > 0));
  down = 10 .^ (-digits .* (digits < 0));
  scaled = x .* up ./ down;
  y = round(scaled);
  if ~strcmpi(tie, 'fromzero')
    directions = struct('tozero', true, 'even', mod(y, 2) == 1, 'odd', mod(y, 2) == 0, ...
                        'plusinf', y < 0, 'minusinf', y > 0);
    if ~isfield(directions, lower(tie))
      compat_stat_error('round', 'the TieBreaker ''%s'' is unknown.', tie);
    end
    back = abs(y - scaled) == 0.5 & directions.(lower(tie));
    y = compat_where(y, back, fix(scaled));
  end
  y = y ./ up .* down;
  y(scaled == 0) = 0;
  y = compat_where(y, ~(abs(scaled) < flintmax()), x);
end
