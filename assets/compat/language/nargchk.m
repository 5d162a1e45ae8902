function message = nargchk(least, most, count)
  % Give a message if a count of inputs is out of range, and otherwise [].
  % error(nargchk(least, most, nargin)) is the older form of narginchk(least, most).
  % Example:
  %   nargchk(1, 2, 3)
  message = [];
  if count < least
    message = 'Not enough input arguments.';
  elseif count > most
    message = 'Too many input arguments.';
  end
end
