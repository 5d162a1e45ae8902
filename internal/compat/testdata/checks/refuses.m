function refuses(code, fragment)
  % Fail unless a handle raises an error whose message holds fragment.
  message = '';
  try
    code();
  catch failure
    message = failure.message;
  end
  if isempty(strfind(message, fragment))
    error(['want an error with "', fragment, '", got "', message, '"']);
  end
end
