function [p, changed] = compat_polar_axis_settings(p, changed)
  % Move what was set on the RAxis or the ThetaAxis of polar axes to the properties of the axes that mean the same.
  names = struct('Color', 'Color', 'Limits', 'Lim', 'TickValues', 'Tick', 'TickLabels', 'TickLabel', ...
    'TickLabelFormat', 'TickLabelFormat', 'Direction', 'Dir');
  for letter = {'R', 'Theta'}
    ruler = p.([letter{1}, 'Axis']);
    for name = fieldnames(ruler)'
      if isfield(names, name{1})
        changed{end + 1} = [letter{1}, names.(name{1})];
        p.(changed{end}) = compat_property_value(changed{end}, ruler.(name{1}));
      elseif any(strcmp(name{1}, {'Label', 'Visible'}))
        continue
      else
        compat_notice(['The ', name{1}, ' of the ', letter{1}, 'Axis is skipped. Set that of the polar axes.']);
      end
      p.([letter{1}, 'Axis']) = rmfield(p.([letter{1}, 'Axis']), name{1});
    end
  end
end
