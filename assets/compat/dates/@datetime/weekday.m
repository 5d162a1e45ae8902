function varargout = weekday(t, form)
  % The days of the week of datetimes, from 1 for Sunday, and their 'short' or 'long' names.
  number = compat_weekday(compat_unwrap(t));
  short = nargin < 2 || strcmp(compat_one_of('weekday', 'a form', form, {'short', 'long'}), 'short');
  names = '';
  if nargout > 1
    names = char(compat_named_part(number(:), 'day', short));
  end
  varargout = {number, names};
end
