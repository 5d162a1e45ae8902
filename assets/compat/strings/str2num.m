function varargout = str2num(text)
  % Evaluate a text as the content of a matrix.
  % [value, ok] = str2num(text) gives [] and false for a text that does not evaluate.
  % The text is run as code: for a number from a file, use str2double.
  % Example:
  %   str2num('1 2; 3 4')
  if isstring(text) && isscalar(text)
    text = char(text);
  end
  if ~ischar(text) || ndims(text) > 2
    error('str2num:input', 'str2num: the input must be a character array or one string.');
  end
  rows = [text, repmat(';', size(text, 1), 1)];
  rows = reshape(rows', 1, []);
  try
    value = str2num_evaluate(['[', rows(1:end - 1), ']']);
    ok = ~ischar(value) && ~iscell(value);
  catch
    ok = false;
  end
  if ~ok
    value = [];
  end
  varargout = {value, ok};
end

function str2num_value = str2num_evaluate(str2num_code)
  eval(['str2num_value = ', str2num_code, ';']);
end
