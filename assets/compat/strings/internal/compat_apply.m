function results = compat_apply(operation, items, varargin)
  % Give a cell of operation(items{k}, ...). Each further input is a cell of the size of items, or has one element.
  % Nelson copies a whole cell to assign one element, so a loop would take quadratic time.
  for k = 1:numel(varargin)
    if isscalar(varargin{k}) && ~isscalar(items)
      varargin{k} = repmat(varargin{k}, size(items));
    end
  end
  results = items;
  if ~isempty(items)
    results = cellfun(operation, items, varargin{:}, 'UniformOutput', false);
  end
end
