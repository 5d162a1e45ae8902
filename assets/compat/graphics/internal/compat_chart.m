function h = compat_chart(ax, kind, values, draw)
  % Make a supplied chart in ax, and draw it.
  % It is an hggroup whose Type is kind and whose properties are the fields of values. draw names a function of the
  % handle that builds the children. set calls it again, with the names that it changed in the state's changed.
  if ~isfield(values, 'DisplayName')
    values.DisplayName = '';
  end
  h = __hggroup__('Parent', ax);
  compat_state(h, struct('kind', kind, 'properties', values, 'draw', draw, 'changed', {{}}));
  feval(draw, h);
  for name = {'DisplayName', 'Tag', 'Visible'}
    if isfield(values, name{1}) && ~isempty(values.(name{1}))
      set(h, 'native', name{1}, values.(name{1}));
    end
  end
end
