function text = strjoin(pieces, delimiter)
  % Join a list of texts into one.
  % text = strjoin(list) puts a space between them.
  % text = strjoin(list, delimiter) takes one delimiter, which may hold escapes such as \n, or one for each gap.
  % Example:
  %   strjoin({'a', 'b', 'c'}, ', ')
  if nargin < 2
    delimiter = ' ';
  end
  if ~iscellstr(pieces) && ~isstring(pieces)
    error('strjoin:input', 'strjoin: the first input must be a cell array of character vectors or a string array.');
  end
  texts = reshape(compat_texts('strjoin', pieces), 1, []);
  gaps = reshape(compat_texts('strjoin', delimiter), 1, []);
  count = max(0, numel(texts) - 1);
  if isscalar(gaps) && ~iscell(delimiter)
    gaps = {compat_text_unescape(gaps{1})};
  end
  if isscalar(gaps)
    gaps = repmat(gaps, 1, count);
  elseif numel(gaps) ~= count
    error('strjoin:delimiter', 'strjoin: give one delimiter, or one fewer than there are texts.');
  end
  text = '';
  if ~isempty(texts)
    text = compat_concat([texts; gaps, {''}]);
  end
  if isstring(pieces) && any(ismissing(pieces(:)))
    text = string(NaN);
  elseif isstring(pieces)
    text = string(text);
  end
end
