function values = nmcp_fingerprint(fig)
  % Returns, for nmcp_same, every property that can change how a figure looks.
  % Neither engine tells whether a figure has changed, and drawing it to see is slow.
  values = nmcp_gather(fig);
  nested = cellfun('isclass', values, 'cell');
  if any(nested)
    values(nested) = cellfun(@jsonencode, values(nested), 'UniformOutput', false);
  end
end

function values = nmcp_gather(object)
  persistent readers
  type = get(object, 'Type');
  if ~isfield(readers, type)
    readers.(type) = nmcp_reader(object, type);
  end
  read = readers.(type);
  found = read(object);
  values = found{1};
  parts = found{2};
  for k = 1:numel(parts)
    if isgraphics(parts(k)) % one that was deleted may still be listed
      values = [values, nmcp_gather(parts(k))];
    end
  end
end

function read = nmcp_reader(object, type)
  switch type
    case 'axes'
      parts = {'Children', 'Title', 'XLabel', 'YLabel', 'ZLabel'};
    case 'tiledlayout' % its axes are children of the figure too
      parts = {'Title', 'Subtitle', 'XLabel', 'YLabel'};
    otherwise
      parts = {'Children'};
  end
  if nmcp_octave()
    values = 'get(h)';
  else
    unseen = {'UserData', 'Parent', 'Children', 'Subtitle', 'CurrentAxes', 'Layout'};
    names = properties(object);
    names = names(cellfun(@(name) ~any(strcmp(name, [unseen, parts])) && ~endsWith(name, {'Fcn', 'Callback'}), names));
    values = [sprintf('get(h, ''%s''), ', names{:}), '0'];
  end
  read = str2func(['@(h) {{', values, '}, [', sprintf('get(h, ''%s''); ', parts{:}), ']}']);
end
