function refreshdata(h, workspace)
  % Give lines the present values of their XDataSource, YDataSource and ZDataSource.
  % refreshdata(h) takes those in a figure, an axes or a list. refreshdata(h, 'caller') reads the caller's variables.
  % Example:
  %   h = plot(1:3, 'YDataSource', '[4 1 2]');
  %   refreshdata(h);
  if nargin < 1
    h = gcf();
  end
  if nargin < 2
    workspace = 'base';
  end
  workspace = compat_word('refreshdata', workspace, {'base', 'caller'});
  series = findall(h, '-property', 'YDataSource');
  for k = 1:numel(series)
    pairs = {};
    for name = {'XData', 'YData', 'ZData'}
      source = get(series(k), [name{1}, 'Source']);
      if ~isempty(source)
        pairs = [pairs, name, {evalin(workspace, source)}];
      end
    end
    compat_set(series(k), pairs);
  end
end
