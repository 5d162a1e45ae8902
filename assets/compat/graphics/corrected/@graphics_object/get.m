function value = get(h, varargin)
  % Read properties of graphics objects.
  % get(h, name) takes the name in any case, or shortened. For several objects it gives a column of cells.
  % get(h, names) gives a cell with a row for each object, and get(h) a struct of all the properties.
  % get(h, name, 'native') reads what Nelson itself holds.
  % Example:
  %   h = plot(1:3);
  %   width = get(h, 'linewidth');
  if nargin == 3
    value = builtin('@graphics_object/get', h, varargin{1});
    return
  end
  if nargin == 2 && numel(h) == 1 && ischar(varargin{1})
    name = varargin{1};
    stored = builtin('@graphics_object/get', h, 'UserData');
    if ~isfield(stored, 'compat_state') && ~any(strcmp(name, {'Title', 'XLabel', 'YLabel', 'ZLabel', 'Extent', ...
        'XLim', 'YLim', 'ZLim', 'XTick', 'YTick', 'ZTick', 'XTickLabel', 'YTickLabel', 'ZTickLabel', 'TightInset'}))
      try
        value = builtin('@graphics_object/get', h, name);
        return
      catch
        % The name is not spelt as Nelson has it, or Nelson lacks the property.
      end
    end
  end
  value = compat_get(h, varargin);
end
