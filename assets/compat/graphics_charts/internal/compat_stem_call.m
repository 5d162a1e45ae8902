function call = compat_stem_call(caller, args)
  % Sort the arguments of stem or stem3.
  call = compat_chart_call(caller, args, compat_line_defaults('Marker', 'o', 'XData', [], 'YData', [], 'ZData', [], ...
    'BaseValue', 0, 'ShowBaseLine', 'on', 'BaseLine', compat_base_line()), {'filled'});
  if call.flags.filled && ~isfield(call.given, 'MarkerFaceColor')
    call.values.MarkerFaceColor = 'auto';
  end
end
