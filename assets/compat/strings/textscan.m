function varargout = textscan(source, template, varargin)
  % Read columns of numbers and text from a text or an open file.
  % [C, position] = textscan(text or fid, format) or textscan(text or fid, format, N) reads at most N records.
  % The format takes %f, %n, %f32, %d, %u, %d8 to %u64, %s, %q, %c, %[...] and %[^...], with * and a width,
  % and literal text. An empty format reads as many numbers as the first line has.
  % The pairs Delimiter, HeaderLines, CommentStyle, MultipleDelimsAsOne, EmptyValue, TreatAsEmpty, CollectOutput,
  % Whitespace, EndOfLine, ReturnOnError and TextType may follow.
  % A line that ends early gives empty values. Reading stops at the first field that does not fit the format.
  % Example:
  %   C = textscan(sprintf('a,1\nb,2'), '%s %f', 'Delimiter', ',')
  [limit, options] = textscan_options(varargin);
  template = compat_text('textscan', template);
  if ~isnumeric(source)
    [columns, position] = compat_scan(compat_text('textscan', source), template, limit, options);
    varargout = {columns, position};
    return
  end
  options.bytes = true;
  start = ftell(source);
  % A few records come from the start of the file, so that a loop over blocks does not read all of it each time.
  wanted = 256 * (limit + options.HeaderLines + 4);
  while true
    text = char(reshape(fread(source, wanted, 'uint8'), 1, []));
    [columns, position] = compat_scan(text, template, limit, options);
    if numel(text) < wanted || (position < numel(text) / 2 && any(text(position + 1:end) == 10))
      break
    end
    wanted = 8 * wanted;
    fseek(source, start, 'bof');
  end
  if position < numel(text)
    fseek(source, start + position, 'bof');
  else
    % Only a read past the end makes feof true.
    fread(source, 1, 'uint8');
  end
  position = start + position;
  varargout = {columns, position};
end

function [limit, options] = textscan_options(args)
  limit = Inf;
  if ~isempty(args) && isnumeric(args{1})
    if ~isempty(args{1}) && args{1} >= 0
      limit = double(args{1});
    end
    args = args(2:end);
  end
  if mod(numel(args), 2) == 1
    error('textscan:option', 'textscan: options come in pairs of a name and a value.');
  end
  options = struct('Delimiter', {{}}, 'HeaderLines', 0, 'CommentStyle', {{}}, 'MultipleDelimsAsOne', false, ...
                   'EmptyValue', NaN, 'TreatAsEmpty', {{}}, 'CollectOutput', false, 'Whitespace', ' \b\t', ...
                   'EndOfLine', '\r\n', 'ReturnOnError', true, 'TextType', 'char');
  for k = 1:2:numel(args)
    name = validatestring(args{k}, fieldnames(options), 'textscan');
    options.(name) = args{k + 1};
  end
  delimiters = cellfun(@compat_text_unescape, compat_texts('textscan', options.Delimiter), 'UniformOutput', false);
  if isscalar(delimiters) && ~iscell(options.Delimiter)
    delimiters = num2cell(delimiters{1});
  end
  options.Delimiter = reshape(delimiters, 1, []);
  options.CommentStyle = compat_texts('textscan', options.CommentStyle);
  options.TreatAsEmpty = compat_texts('textscan', options.TreatAsEmpty);
  options.Whitespace = compat_text_unescape(compat_text('textscan', options.Whitespace));
  options.EndOfLine = compat_text_unescape(compat_text('textscan', options.EndOfLine));
  options.TextType = validatestring(options.TextType, {'char', 'string'}, 'textscan');
  options.bytes = false;
end
