function call = compat_chart_call(caller, args, defaults, flags, keepText)
  % Sort the arguments of a chart function, whose properties are the fields of defaults.
  % call has ax (or []), data (the positional arguments), flags (a field for each of flags: was it given?), style (from
  % a line specification), given (the name-value pairs), values (defaults with both applied), more (pairs that any
  % object takes) and labels (the names of a table's variables). Other text is refused, unless keepText is given.
  [ax, args] = compat_axes_argument(args);
  [args, labels] = compat_table_arguments(caller, args);
  found = struct();
  for k = 1:numel(flags)
    found.(flags{k}) = false;
  end
  common = {'DisplayName', 'Tag', 'Visible', 'HandleVisibility', 'UserData', 'Clipping', 'HitTest', 'PickableParts', ...
    'ButtonDownFcn', 'SeriesIndex'};
  names = [fieldnames(defaults)', common];
  given = struct();
  more = {};
  style = struct();
  data = {};
  k = 0;
  while k < numel(args)
    k = k + 1;
    item = args{k};
    if ~(ischar(item) && size(item, 1) == 1) && ~(isa(item, 'string') && isscalar(item))
      data{end + 1} = item;
      continue
    end
    word = char(item);
    flag = '';
    name = '';
    if numel(word) > 2 && k > 1
      flag = compat_property_name(word, flags);
    end
    if k < numel(args) && (numel(word) > 2 && k > 1 || any(strcmpi(word, names)))
      name = compat_property_name(word, names);
    end
    if ~isempty(name) && (isempty(flag) || strcmp(word, name))
      k = k + 1;
      if isfield(defaults, name)
        given = compat_chart_setting(given, name, args{k}, isfield(defaults, 'FaceAlpha'));
      else
        more = [more, {name, args{k}}];
      end
    elseif ~isempty(flag)
      found.(flag) = true;
    elseif isempty(data) || nargin > 4
      data{end + 1} = item;
    else
      style = compat_merged(style, compat_chart_style(caller, word));
    end
  end
  values = defaults;
  for name = fieldnames(style)'
    if isfield(values, name{1})
      values.(name{1}) = style.(name{1});
    end
  end
  call = struct('caller', caller, 'ax', {ax}, 'data', {data}, 'flags', found, 'style', style, 'given', given, ...
    'values', compat_merged(values, given), 'more', {more}, 'labels', {labels});
end
