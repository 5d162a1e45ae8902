function compat_change_legend(lgd)
  % Check the properties of a legend that set has changed, and carry out what follows from them.
  state = compat_state(lgd);
  own = state.properties;
  first = compat_legend_properties();
  words = struct('Orientation', {{'vertical', 'horizontal'}}, 'Interpreter', {{'tex', 'latex', 'none'}}, ...
    'Direction', {{'normal', 'reverse'}}, 'AutoUpdate', {{'on', 'off'}}, 'Box', {{'on', 'off'}}, ...
    'Visible', {{'on', 'off'}});
  problem = '';
  for one = state.changed
    name = one{1};
    value = own.(name);
    wanted = '';
    if isfield(words, name)
      if islogical(value) || isnumeric(value)
        value = words.(name){2 - isequal(value, 1)};
      end
      value = compat_property_name(char(value), words.(name));
      wanted = ['one of ', strjoin(words.(name), ', ')];
    elseif strcmp(name, 'Location')
      value = compat_legend_location(value);
      wanted = 'a point of the compass such as ''northwest'', the same with ''outside'', ''best'' or ''none''';
    elseif strcmp(name, 'NumColumns')
      own.NumColumnsMode = 'manual';
      value = value(isnumeric(value) && isscalar(value) && value >= 1);
      wanted = 'a positive whole number';
    elseif strcmp(name, 'Position')
      own.Location = 'none';
      value = value(1:4 * (isnumeric(value) && numel(value) == 4));
      wanted = '[left bottom width height]';
    elseif strcmp(name, 'IconColumnWidth')
      own.ItemTokenSize(1) = value;
    elseif strcmp(name, 'Units') && ~any(strcmp(state.changed, 'Position'))
      canvas = compat_canvas(get(lgd, 'Parent', 'native'));
      own.Position = compat_position_pixels(lgd, canvas) ./ repmat(compat_unit_pixels(value, canvas), 1, 2);
    elseif strcmp(name, 'BackgroundAlpha') && value < 1
      compat_notice('Nelson cannot draw a legend that is partly transparent, so BackgroundAlpha was skipped.');
    end
    own.(name) = value;
    if ~isempty(wanted) && isempty(value)
      own.(name) = first.(name);
      problem = ['The ', name, ' of a legend must be ', wanted, '.'];
    end
  end
  state.properties = own;
  compat_state(lgd, state);
  if ~isempty(problem)
    error('graphics:legend', problem);
  elseif any(strcmp(state.changed, 'String'))
    labels = cellstr(own.String);
    series = [state.entries, state.known(~compat_among(state.known, state.entries))];
    compat_legend_choose(lgd, series, reshape(labels, 1, []));
  end
end
