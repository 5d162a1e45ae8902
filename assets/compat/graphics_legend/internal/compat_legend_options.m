function [args, pairs] = compat_legend_options(args)
  % Split the pairs of a name and a value from the labels given to legend.
  % After a list of labels all are pairs. Among single labels, one that merely spells a property, such as 'Position'
  % before 'Velocity', stays a label unless a value for that property follows.
  names = [fieldnames(compat_legend_properties()); {'FontSize'; 'FontName'; 'FontWeight'; 'FontAngle'}];
  pairs = {};
  last = numel(args);
  listed = last > 0 && (iscell(args{1}) || (isa(args{1}, 'string') && ~isscalar(args{1})));
  if last > 1 && isstruct(args{last})
    pairs = compat_set_pairs(args(last), 1);
    last = last - 1;
  end
  while last >= 2 && (ischar(args{last - 1}) || isa(args{last - 1}, 'string')) && size(char(args{last - 1}), 1) == 1
    text = char(args{last - 1});
    value = args{last};
    name = compat_property_name(text, names);
    if isempty(name) || numel(text) < 3
      break
    elseif (ischar(value) || isa(value, 'string')) && ~listed && ~compat_legend_takes(name, text, char(value))
      break
    end
    pairs = [{name, value}, pairs];
    last = last - 2;
  end
  if last > 1 && isnumeric(args{last}) && isscalar(args{last}) && any(args{last} == -1:4) ...
      && isempty(compat_property_name(char(args{last - 1}), names))
    % The numbered places of old versions of MATLAB.
    places = {'northeastoutside', 'best', 'northeast', 'northwest', 'southwest', 'southeast'};
    pairs = [{'Location', places{args{last} + 2}}, pairs];
    last = last - 1;
  end
  args = args(1:last);
end
