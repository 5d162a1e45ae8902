function varargout = pie3(varargin)
  % Pie chart, with the forms of pie. It is drawn flat.
  % Example:
  %   pie3([3 1 2]);
  handles = pie(varargin{:});
  compat_notice('pie3 is drawn as a flat pie.');
  if nargout > 0
    compat_notice('pie3 gives two handles for each slice, as pie does, and not four.');
  end
  varargout = compat_chart_outputs(nargout, handles);
end
