function varargout = size(map, varargin)
  % Give the size of a column with a row for each entry.
  varargout = cell(1, max(1, nargout));
  [varargout{:}] = size(false(length(map), 1), varargin{:});
end
