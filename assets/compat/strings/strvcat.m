function block = strvcat(varargin)
  % Stack texts as the rows of a character matrix, and leave out the empty ones.
  % block = strvcat(text1, text2, ...), where each is a character array, strings or a cell array of text.
  % Example:
  %   strvcat('one', '', 'three')
  parts = cell(1, 0);
  for k = 1:nargin
    if iscell(varargin{k}) || isstring(varargin{k})
      parts = [parts, reshape(compat_texts('strvcat', varargin{k}), 1, [])];
    else
      parts{end + 1} = char(varargin{k});
    end
  end
  parts = parts(~cellfun('isempty', parts));
  block = '';
  if ~isempty(parts)
    width = max(cellfun('size', parts, 2));
    for k = 1:numel(parts)
      parts{k} = [parts{k}, repmat(' ', size(parts{k}, 1), width - size(parts{k}, 2))];
    end
    block = vertcat(parts{:});
  end
end
