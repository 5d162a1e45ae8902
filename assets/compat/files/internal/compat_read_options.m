function options = compat_read_options(caller, given, own)
  % Parse the name-value pairs of readtable, readmatrix or readcell. own holds the caller's further defaults.
  shared = {'Delimiter', []; 'DecimalSeparator', ''; 'ThousandsSeparator', ''; 'NumHeaderLines', []; ...
            'HeaderLines', []; 'TreatAsMissing', {}; 'TreatAsEmpty', {}; 'CommentStyle', ''; ...
            'Encoding', 'UTF-8'; 'FileType', 'text'; 'ConsecutiveDelimitersRule', ''; 'MultipleDelimsAsOne', []};
  for k = 1:size(shared, 1)
    own.(shared{k, 1}) = shared{k, 2};
  end
  options = compat_named_values(caller, own, given);
  options.caller = caller;
  compat_one_of(caller, 'FileType', options.FileType, {'text', 'delimitedtext'});
  if isempty(options.NumHeaderLines)
    options.NumHeaderLines = options.HeaderLines;
  end
  count = options.NumHeaderLines;
  if ~isempty(count) && ~(isnumeric(count) && isscalar(count) && count >= 0 && count == fix(count))
    error([caller, ': NumHeaderLines must be a whole number, 0 or more.']);
  end
  if ~isempty(options.DecimalSeparator)
    compat_one_of(caller, 'DecimalSeparator', options.DecimalSeparator, {'.', ','});
    if strcmp(options.DecimalSeparator, options.ThousandsSeparator)
      error([caller, ': DecimalSeparator and ThousandsSeparator must differ.']);
    end
  elseif strcmp(options.ThousandsSeparator, ',')
    options.DecimalSeparator = '.';
  elseif strcmp(options.ThousandsSeparator, '.')
    options.DecimalSeparator = ',';
  end
  if ~isempty(options.ConsecutiveDelimitersRule)
    rule = compat_one_of(caller, 'ConsecutiveDelimitersRule', options.ConsecutiveDelimitersRule, {'split', 'join'});
    options.MultipleDelimsAsOne = strcmp(rule, 'join');
  end
  if ~ischar(options.CommentStyle)
    error([caller, ': CommentStyle must be one text, such as ''#''. Block comments are not supported.']);
  end
  if isnumeric(options.TreatAsMissing) || isnumeric(options.TreatAsEmpty)
    error([caller, ': TreatAsMissing must be text, such as ''-999''.']);
  end
  options.TreatAsMissing = [reshape(compat_text_cell(options.TreatAsMissing), 1, []), ...
                            reshape(compat_text_cell(options.TreatAsEmpty), 1, [])];
  options.Delimiter = read_options_delimiters(caller, options.Delimiter);
end

function delimiters = read_options_delimiters(caller, given)
  delimiters = '';
  if isempty(given)
    return
  end
  names = {'comma', 'semi', 'semicolon', 'tab', '\t', 'space', 'bar'};
  meanings = [',;;', char([9, 9]), ' |'];
  given = compat_text_cell(given);
  for k = 1:numel(given)
    delimiter = given{k};
    if any(strcmp(delimiter, names))
      delimiter = meanings(strcmp(delimiter, names));
    end
    if numel(delimiter) ~= 1
      error([caller, ': the Delimiter ''', delimiter, ''' is not supported. Give one character, or a cell of them.']);
    end
    delimiters = [delimiters, delimiter];
  end
end
