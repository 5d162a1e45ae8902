function out = compat_chart_done(call, handles, wanted, dimensions)
  % Label the axes after a table's variables, and give the handles as varargout if they are wanted.
  % With dimensions of 3, an axes that is not held turns to the usual view, with a grid.
  if nargin > 3 && dimensions == 3 && ~strcmp(get(call.ax, 'NextPlot', 'native'), 'add')
    view(call.ax, 3);
    grid(call.ax, 'on');
  end
  if nargin < 4
    dimensions = 2;
  end
  labellers = {'xlabel', 'ylabel', 'zlabel'};
  if numel(call.labels) == 1
    ylabel(call.ax, call.labels{1}, 'Interpreter', 'none');
  elseif ~isempty(call.labels) && ~strcmp(get(call.ax, 'Type'), 'polaraxes')
    for k = 1:min(numel(call.labels), dimensions)
      feval(labellers{k}, call.ax, call.labels{k}, 'Interpreter', 'none');
    end
  end
  out = {};
  if wanted > 0
    out = {[handles{:}]};
  end
end
