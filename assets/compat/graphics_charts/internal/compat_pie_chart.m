function out = compat_pie_chart(caller, args, wanted, hole)
  % The work of piechart and donutchart.
  call = compat_chart_call(caller, args, compat_fill_defaults('FaceColor', 'flat', 'FaceAlpha', 0.6, 'Data', [], ...
    'Names', [], 'Labels', [], 'LabelStyle', 'namepercent', 'ExplodedWedges', [], 'StartAngle', 0, 'Title', '', ...
    'Direction', 'clockwise', 'InnerRadius', hole, 'CenterLabel', '', 'FontSize', 10, 'Proportions', []), {});
  compat_chart_count(call, 1:2, 'the values and at most their names');
  p = call.values;
  [values, names] = compat_pie_values(caller, call.data{1});
  p.Data = values;
  if numel(call.data) == 2
    p.Names = call.data{2};
  elseif ~isempty(names)
    p.Names = names;
  end
  call.ax = compat_pie_axes(call.ax);
  call.labels = {};
  h = compat_add_chart(call, caller, p, struct('changed', {fieldnames(call.given)'}));
  out = compat_chart_done(call, {h}, wanted);
end
