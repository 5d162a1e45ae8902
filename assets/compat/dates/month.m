function out = month(t, kind)
  % The months of datetimes, as numbers or names.
  % month(t), or month(t, kind) for 'monthofyear', 'name' or 'shortname'
  %
  % Example:
  %   month(datetime(2024, 3, 1), 'name')
  out = compat_date_part('month', t, 2);
  if nargin > 1
    kind = compat_one_of('month', 'a kind', kind, {'monthofyear', 'name', 'shortname'});
    if ~strcmp(kind, 'monthofyear')
      out = compat_named_part(out, 'month', strcmp(kind, 'shortname'));
    end
  end
end
