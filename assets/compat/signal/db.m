function level = db(x, kind)
  % Convert to decibels.
  % db(x) or db(x, 'voltage') is 20 * log10(abs(x)), and db(x, 'power') is 10 * log10(x).
  % Example:
  %   db([1, 10, 100])
  level = 20 * log10(abs(x));
  if nargin > 1 && strcmp(compat_full_name('db', 'kind of signal', kind, {'voltage', 'power'}), 'power')
    if ~isreal(x) || any(x(:) < 0)
      error('db:power', 'db: a power must be real, and not negative.');
    end
    level = level / 2;
  end
end
