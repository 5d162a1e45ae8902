function nmcp_thin(fig)
  % Gives a figure's long lines and large scatters data that look the same and are quick to paint. With no figure it puts their own back,
  % which the server also asks for after an interrupt.
  persistent whole
  for k = 1:numel(whole)
    if isgraphics(whole{k}{1})
      nmcp_set(whole{k}{:});
    end
  end
  whole = [];
  if nargin == 0
    return
  end
  whole = {};
  get = '@graphics_object/get';
  window = builtin(get, fig, 'Position');
  plots = builtin(get, fig, 'Children');
  plots = plots(isgraphics(plots));
  for a = find(strcmp(nmcp_get(plots, 'Type'), 'axes'))
    lines = nmcp_lines(plots(a));
    values = nmcp_get(lines, 'YData');
    counts = cellfun('prodofsize', values);
    for k = find(counts > 200 | (counts > 8 & numel(counts) > 20))
      if counts(k) <= 200 && ~nmcp_is_jagged(values{k})
        continue
      end
      h = lines(k);
      data = {builtin(get, h, 'XData'), builtin(get, h, 'YData'), builtin(get, h, 'ZData')};
      sketch = nmcp_sketch(data, h, plots(a), window(3:4));
      if ~isempty(sketch)
        whole{end + 1} = {h, 'XData', data{1}, 'YData', data{2}, 'ZData', data{3}, 'XDataMode', builtin(get, h, 'XDataMode')};
        nmcp_set(h, 'XDataMode', 'manual', 'XData', sketch{1}, 'YData', sketch{2}, 'ZData', sketch{3});
      end
    end
  end
end

function lines = nmcp_lines(parent)
  children = builtin('@graphics_object/get', parent, 'Children');
  lines = children;
  if ~isempty(children)
    types = nmcp_get(children, 'Type');
    lines = children((strcmp(types, 'line') | strcmp(types, 'scatter'))');
    for k = find(strcmp(types, 'hggroup'))
      lines = [lines; nmcp_lines(children(k))];
    end
  end
end

function jagged = nmcp_is_jagged(values)
  % Whether values go up and down their whole range several times.
  jagged = norm(values(2:end) - values(1:end - 1), 1) > 4 * (max(values) - min(values));
end
