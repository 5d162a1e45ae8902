function verdict = compat_parser_verdict(check, value)
  % Give what a check says of a value, or true if it has no output and raises no error.
  try
    verdict = check(value);
  catch
    % If the error was about the value, and not about the missing output, it comes again.
    check(value);
    verdict = true;
  end
end
