function value = compat_get_default(h, text)
  % The value that a property such as 'DefaultAxesColorOrder' has for new objects under h.
  [type, name] = compat_default_name(text);
  pairs = compat_defaults(h, type);
  place = find(strcmp(pairs(1:2:end), name));
  if ~isempty(place)
    value = pairs{2 * place(end)};
    return
  end
  first = struct('axescolororder', compat_palette('gem'), 'axesfontsize', 10, 'textfontsize', 10, ...
    'axesfontname', 'helvetica', 'textfontname', 'helvetica', 'axeslinewidth', 0.5, 'linelinewidth', 0.5, ...
    'linemarkersize', 6, 'axesposition', [0.13 0.11 0.775 0.815], 'figureposition', [488 242 560 420], ...
    'figurecolor', [0.94 0.94 0.94], 'figurevisible', 'on', 'textinterpreter', 'tex', 'axeslinestyleorder', '-', ...
    'figurecolormap', get(groot(), 'DefaultFigureColormap', 'native'), ...
    'figurealphamap', get(groot(), 'DefaultFigureAlphamap', 'native'));
  if ~isfield(first, [type, name])
    error('graphics:property', ['''', text, ''' has not been set. Read the property from an object instead.']);
  end
  value = first.([type, name]);
end
