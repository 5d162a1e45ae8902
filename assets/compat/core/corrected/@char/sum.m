function total = sum(text, varargin)
  % Sum the codes of characters.
  total = sum(double(text), varargin{:});
end
