function [x, rest, stamps] = compat_peak_places(y, args)
  % Return the column of places of a signal's samples for findpeaks. Times are in stamps, and in x as seconds.
  x = (1:numel(y))';
  rest = args;
  stamps = [];
  if isempty(args) || ischar(args{1}) || isa(args{1}, 'string')
    return
  end
  rest = args(2:end);
  given = reshape(args{1}, [], 1);
  if ~isnumeric(given)
    stamps = given;
    x = seconds(stamps - stamps(1));
  elseif isscalar(given)
    x = (x - 1) / given;
  else
    x = double(given);
  end
  if numel(x) ~= numel(y) || ~all(diff(x) > 0)
    error('findpeaks:places', 'findpeaks: give a positive rate, or places that strictly rise, one for each sample.');
  end
end
