function varargout = donutchart(varargin)
  % Pie chart with a hole, with the forms of piechart, and the properties InnerRadius and CenterLabel.
  % Example:
  %   donutchart([3 1 2], {'Rent', 'Food', 'Other'}, 'CenterLabel', 'Costs');
  varargout = compat_pie_chart('donutchart', varargin, nargout, 0.6);
end
