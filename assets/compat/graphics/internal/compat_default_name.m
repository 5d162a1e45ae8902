function [type, name] = compat_default_name(text)
  % Split a name such as 'DefaultAxesFontSize' into a type of object and a property, both in lower case.
  types = ['axes|figure|line|text(box|arrow)shape|text|patch|surface|image|legend|colorbar|scatter|bar|stem|', ...
    'stair|area|errorbar|histogram|contour|constantline|function(line|surface|contour)|rectangle|quiver|', ...
    'polaraxes|animatedline|boxchart|tiledlayout|uicontrol'];
  rest = lower(text(8:end));
  type = regexp(rest, ['^(', types, ')'], 'match', 'once');
  name = rest(numel(type) + 1:end);
  if isempty(type) || ~isvarname(name)
    error('graphics:property', ['''', text, ''' names no default. Use a form such as ''DefaultAxesFontSize''.']);
  end
end
