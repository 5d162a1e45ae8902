function copies = copyobj(h, parents)
  % Copy series, texts or axes, with all that they hold, to another parent.
  % copyobj(h, parent) takes one parent for all, or one for each. One object may go to several parents.
  % Example:
  %   h = plot(subplot(1, 2, 1), magic(3));
  %   copyobj(h, subplot(1, 2, 2));
  narginchk(2, 2);
  parents = compat_handle(parents);
  if numel(h) ~= 1 && numel(parents) ~= 1 && numel(h) ~= numel(parents)
    error('graphics:handle', 'copyobj: give one parent, or one for each object.');
  end
  count = max(numel(h), numel(parents)) * ~isempty(h);
  copies = gobjects(count, 1);
  % The last comes first, so that a list of Children keeps its order.
  for k = count:-1:1
    one = h(min(k, numel(h)));
    parent = parents(min(k, numel(parents)));
    state = compat_state(one);
    isAxes = isgraphics(one, 'axes');
    if isgraphics(one, 'figure') || (isAxes && any(isfield(state, {'kind', 'left', 'right'})))
      error('graphics:handle', ['copyobj cannot copy a figure, a legend, a colour bar, a polar axes or two y axes. ', ...
        'Draw it again in its new place.']);
    elseif isAxes ~= isgraphics(parent, 'figure')
      error('graphics:handle', 'copyobj: the parent of an axes must be a figure, and that of a series an axes.');
    end
    copies(k) = compat_copy(one, compat_side(parent));
  end
end
