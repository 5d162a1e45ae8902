function nmcp_capture(mark, folder, last, layer, limit)
  % Saves the picture and the objects of each figure that differs from when it was last saved, and sends for every open
  % figure its number, its state, and its age or what went wrong. If this is their last capture, they may be left
  % changed. layer says that the compatibility layer draws them, and limit is how many bytes their objects may take.
  persistent known
  if layer
    nmcp_use_layer();
  end
  nmcp_thin();
  figures = nmcp_children(groot());
  current = nmcp_get(groot(), 'CurrentFigure');
  seen = struct();
  for k = 1:numel(figures)
    fig = figures(k);
    number = nmcp_get(fig, 'Number');
    number = sprintf('%d', number{1});
    key = ['figure', number];
    before = struct('shape', {{[562 472], 'auto', 'figure'}}, 'packed', []);
    if isfield(known, key)
      before = known.(key);
    end
    try
      if isempty(nmcp_children(fig))
        nmcp_emit(mark, {number, 'blank', ''});
      elseif nmcp_unchanged(fig, before.packed)
        seen.(key) = before;
        nmcp_emit(mark, {number, 'same', ''});
      else
        try
          age = nmcp_stamp(fig, last);
        catch
          age = 'new'; % a kind of chart that has no children must still get its picture
        end
        shape = before.shape;
        if ~layer && ~isnumeric(fig) && ~nmcp_nelson2() % the layer waits by itself
          shape = nmcp_await_resize(fig, shape);
        end
        [packed, problem] = nmcp_store(fig, [folder, '/', key], layer, limit, {mark, {number, 'painted', ''}});
        if ~isempty(problem)
          nmcp_emit(mark, {number, 'undescribed', problem});
        end
        if ~last
          seen.(key) = struct('shape', {shape}, 'packed', {packed});
        end
        states = {'saved', 'current'};
        nmcp_emit(mark, {number, states{1 + isequal(fig, current{1})}, age});
      end
    catch failure
      nmcp_emit(mark, {number, 'failed', failure.message});
    end
  end
  known = seen;
end

function same = nmcp_unchanged(fig, packed)
  same = ~isempty(packed);
  if same
    try
      tree = nmcp_walk(fig);
      same = nmcp_same(packed, nmcp_dump(tree, tree.handles));
    catch
      same = 0 > 1;
    end
  end
end

function age = nmcp_stamp(fig, last)
  % Tells a figure that was captured before from one that was opened or drawn
  % again, whose objects get the old ones' handles in Nelson. The stamp is a
  % property that matters only to a person's clicks.
  objects = {fig};
  children = nmcp_children(fig);
  series = nmcp_children(children(1));
  if ~isempty(series) && isprop(series(1), 'BusyAction')
    objects{2} = series(1);
  end
  age = 'old';
  ages = {'new', 'redrawn'};
  for k = numel(objects):-1:1
    if ~strcmp(nmcp_get(objects{k}, 'BusyAction'), 'cancel')
      age = ages{k};
      if ~last
        nmcp_set(objects{k}, 'BusyAction', 'cancel');
      end
    end
  end
end

function shape = nmcp_await_resize(fig, before)
  % Nelson lays a figure out again only 30 ms after its window was resized, and
  % until then paints it cropped. A new figure has the shape that the caller starts from.
  shape = [nmcp_get(fig, 'Position'), nmcp_get(fig, 'ToolBar'), nmcp_get(fig, 'MenuBar')];
  shape{1} = shape{1}(3:4);
  if ~isequal(shape, before)
    sleep(0.08); % it sees to the resize, and then to the layout, each within 20 ms
  end
end
