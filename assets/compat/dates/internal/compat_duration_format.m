function [unit, layout, decimals] = compat_duration_format(format)
  % Take a duration's format apart: either a unit, or a layout such as hh:mm:ss with a number of decimals.
  unit = [];
  decimals = sum(format == 'S');
  layout = format(1:end - decimals - (decimals > 0));
  index = find(strcmp(format, {'y', 'd', 'h', 'm', 's'}));
  if ~isempty(index)
    sizes = [31556952000, 864e5, 36e5, 6e4, 1e3];
    labels = {'yr', 'yrs'; 'day', 'days'; 'hr', 'hr'; 'min', 'min'; 'sec', 'sec'};
    unit = struct('milliseconds', sizes(index), 'labels', {labels(index, :)});
  elseif ~any(strcmp(layout, {'dd:hh:mm:ss', 'hh:mm:ss', 'mm:ss'})) && ~strcmp(format, 'hh:mm')
    error(['duration: the format ''', format, ''' is not supported. Use y, d, h, m, s, dd:hh:mm:ss, hh:mm:ss, ', ...
           'mm:ss or hh:mm. Seconds may be followed by .SSS.']);
  end
end
