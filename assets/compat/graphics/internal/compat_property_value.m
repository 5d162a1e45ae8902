function value = compat_property_value(name, value)
  % Spell the value of a property as Nelson wants it: words in lower case and in full, and colours as three numbers.
  if isa(value, 'string') && isscalar(value) && ~strcmp(name, 'UserData')
    value = char(value);
  end
  if endsWith(name, 'Color')
    if ischar(value) || (isnumeric(value) && numel(value) == 4)
      value = compat_color(value);
    end
  elseif ischar(value)
    switch name
      case 'HorizontalAlignment'
        words = {'left', 'center', 'right'};
      case 'VerticalAlignment'
        words = {'top', 'cap', 'middle', 'baseline', 'bottom'};
      case {'FontWeight', 'FontAngle'}
        words = {'normal', 'bold', 'light', 'demi', 'italic', 'oblique'};
      case 'Units'
        words = {'normalized', 'pixels', 'points', 'inches', 'centimeters', 'characters', 'data'};
      case 'Marker'
        words = {'none', 'o', 'x', 'v', 's', 'd', 'p', 'h', 'square', 'diamond', 'pentagram', 'hexagram'};
      case {'XDir', 'YDir', 'ZDir', 'XScale', 'YScale', 'ZScale', 'Interpreter', 'TickLabelInterpreter'}
        words = {'normal', 'reverse', 'linear', 'log', 'tex', 'latex', 'none'};
      case {'String', 'Tag', 'DisplayName', 'Name', 'UserData', 'FontName', 'XTickLabel', 'YTickLabel', ...
          'ZTickLabel', 'Title', 'XLabel', 'YLabel', 'Label'}
        return
      otherwise
        words = {'on', 'off', 'auto', 'manual', 'none', 'in', 'out', 'top', 'bottom', 'left', 'right', 'add'};
        words = words(strcmpi(words, value));
    end
    if ~any(strcmp(words, value)) && ~isempty(words)
      word = compat_property_name(value, words);
      if ~isempty(word)
        value = word;
      end
    end
  elseif isscalar(value) && (islogical(value) || isnumeric(value)) ...
      && (any(strcmp(name, {'Visible', 'Box', 'Clipping', 'HandleVisibility', 'NumberTitle'})) || endsWith(name, 'Grid'))
    words = {'off', 'on'};
    value = words{1 + (value ~= 0)};
  end
end
