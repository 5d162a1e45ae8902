function style = compat_chart_style(caller, word)
  % Read text among a chart's data as a line specification or a colour.
  [ok, style] = compat_line_spec(word);
  if ~ok && word(1) == '#'
    style = struct('Color', compat_color(word));
  elseif ~ok
    compat_chart_error(caller, ['''', word, ''' is not an option, a line specification or a property with a value.']);
  end
end
