function text = str2mat(varargin)
  % Stack texts as padded rows: an old name for char.
  % text = str2mat(text1, text2, ...)
  % Example:
  %   str2mat('one', 'three')
  text = char(varargin{:});
end
