function varargout = piechart(varargin)
  % Pie chart whose slices run clockwise from the top, in the colours of ColorOrder.
  % piechart(values), piechart(values, names), piechart(categories), piechart(table, valuesName, namesName)
  % p = piechart(..., name, value) takes LabelStyle ('percent', 'data', 'name', 'namepercent', 'namedata' or 'none'),
  % Labels, ExplodedWedges, StartAngle, Direction, Title, FaceAlpha and EdgeColor.
  % Example:
  %   piechart([3 1 2], {'Rent', 'Food', 'Other'});
  varargout = compat_pie_chart('piechart', varargin, nargout, 0);
end
