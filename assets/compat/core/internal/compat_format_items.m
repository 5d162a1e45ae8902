function varargout = compat_format_items(caller, slots, args)
  % Split the arguments of sprintf into [items, numbers, isText], with an element for each conversion to be made.
  % slots holds the letters of the conversions: %s takes characters all at once, and the others one at a time.
  if all(slots == 's') && iscellstr(args) && all(cellfun('size', args, 1) <= 1)
    varargout = {reshape(args, 1, []), zeros(1, numel(args)), ones(1, numel(args)) > 0};
    return
  end
  items = cell(1, numel(args));
  numbers = items;
  isText = items;
  count = 0;
  for k = 1:numel(args)
    value = args{k};
    texts = cell(1, 0);
    slot = rem(count, numel(slots));
    if slots(slot + 1) == 's' && compat_format_are_codes(value)
      value = char(value);
    end
    if isempty(value)
      value = [];
      texts = {''};
    elseif ischar(value)
      value = reshape(value, 1, []);
      whole = find([slots(slot + 1:end), slots] == 's', 1);
      if ~isempty(whole) && whole <= numel(value)
        texts = {value(whole:end)};
        value = value(1:whole - 1);
      end
    elseif isstring(value)
      value(ismissing(value)) = "<missing>";
      texts = reshape(cellstr(value), 1, []);
      value = [];
    elseif isa(value, 'datetime') || isa(value, 'duration') || isa(value, 'categorical')
      texts = reshape(cellstr(value), 1, []);
      value = [];
    elseif ~isnumeric(value) && ~islogical(value)
      compat_stat_error(caller, 'a %s cannot be formatted; pass numbers or text.', class(value));
    end
    value = reshape(full(value), 1, numel(value));
    plain = real(double(value));
    if ~isinteger(value)
      value = plain;
    end
    items{k} = texts;
    if ~isempty(value)
      items{k} = [num2cell(value), texts];
    end
    numbers{k} = [plain, zeros(1, numel(texts))];
    isText{k} = [zeros(1, numel(plain)), ones(1, numel(texts))];
    count = count + numel(numbers{k});
  end
  varargout = {[items{:}], [numbers{:}], [isText{:}] > 0};
end

function tf = compat_format_are_codes(value)
  tf = isnumeric(value) && isreal(value) && ~issparse(value) && numel(value) > 1;
  if tf
    codes = double(value(:));
    tf = all(codes == fix(codes) & codes > 0 & codes <= 65535);
  end
end
