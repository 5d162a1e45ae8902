function values = nmcp_fingerprint(object)
  % Returns every property that can change how an object or its children look.
  % Neither engine tells whether a figure has changed, and drawing it to see is slow.
  persistent readers
  type = get(object, 'Type');
  if ~isfield(readers, type)
    readers.(type) = reader(object);
  end
  read = readers.(type);
  values = read(object);
  parts = get(object, 'Children');
  if any(strcmp(type, {'axes', 'tiledlayout'}))
    parts = [parts(:); get(object, 'Title'); get(object, 'XLabel'); get(object, 'YLabel')];
    if strcmp(type, 'axes')
      parts = [parts; get(object, 'ZLabel')];
    else
      parts = [parts; get(object, 'Subtitle')];
    end
  end
  for k = 1:numel(parts)
    values{end + 1} = nmcp_fingerprint(parts(k));
  end
end

function read = reader(object)
  if nmcp_octave()
    read = @(h) {get(h)};
    return
  end
  names = properties(object);
  unseen = {'UserData', 'Parent', 'Children', 'Title', 'Subtitle', 'XLabel', 'YLabel', 'ZLabel', 'CurrentAxes', 'Layout'};
  names = names(cellfun(@(name) ~any(strcmp(name, unseen)) && ~endsWith(name, {'Fcn', 'Callback'}), names));
  read = str2func(['@(h) {', sprintf('get(h, ''%s''), ', names{:}), '0}']);
end
