function nmcp_preview(mark, names, limit)
  % Sends the name, class, size and first values of up to limit variables of the base workspace, and how many more there are.
  for k = 1:min(numel(names), limit)
    value = evalin('base', names{k});
    kind = class(value);
    % A method of the user's could do anything, and nobody has asked for it to run.
    if isobject(value) && ~any(strcmp(kind, {'string', 'table', 'datetime', 'duration', 'categorical', 'containers.Map'}))
      nmcp_emit(mark, {names{k}, kind, '', ''});
    else
      nmcp_emit(mark, {names{k}, kind, sprintf('%d ', size(value)), nmcp_first_values(value, kind)});
    end
  end
  nmcp_emit(mark, {sprintf('%d', max(0, numel(names) - limit))});
end

function text = nmcp_first_values(value, kind)
  most = 6;
  text = '';
  items = {};
  count = 0;
  if ischar(value)
    if size(value, 1) == 1
      count = numel(value);
      most = 60;
      items = {['''', value(1:min(count, most)), '''']};
    end
  elseif (isnumeric(value) || islogical(value)) && ~issparse(value)
    count = numel(value);
    for k = 1:min(count, most)
      number = double(value(k));
      items{k} = sprintf('%.6g', real(number));
      if imag(number) ~= 0
        items{k} = [items{k}, sprintf('%+.6gi', imag(number))];
      end
    end
  elseif any(strcmp(kind, {'string', 'datetime', 'duration', 'categorical'}))
    count = numel(value);
    most = 2;
    if count > 0 && ~any(ismissing(value(1:min(count, most))))
      items = cellstr(value(1:min(count, most)));
    end
  elseif isstruct(value) || strcmp(kind, 'table')
    if isstruct(value)
      items = fieldnames(value);
    else
      items = value.Properties.VariableNames;
    end
    count = numel(items);
  elseif strcmp(kind, 'function_handle')
    items = {func2str(value)};
  end
  for k = 1:min(numel(items), most)
    text = [text, items{k}(1:min(end, 80)), ', '];
  end
  text = text(1:end - 2);
  if count > most && ~isempty(text)
    text = [text, ', ...'];
  end
end
