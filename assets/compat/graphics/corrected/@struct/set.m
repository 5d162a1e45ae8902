function set(entry, name, value)
  % Show a series in legends, or leave it out, through the LegendInformation of its Annotation.
  % Example:
  %   set(get(get(plot(1:3), 'Annotation'), 'LegendInformation'), 'IconDisplayStyle', 'off');
  if ~isfield(entry, 'Series') || nargin ~= 3 || ~strcmpi(name, 'IconDisplayStyle')
    error('graphics:handle', 'set: the first input must be graphics objects, not a struct.');
  end
  set(entry.Series, 'Annotation', struct('LegendInformation', struct('IconDisplayStyle', char(value))));
end
