function nmcp_end_paint(fig, saved)
  % Takes back what nmcp_begin_paint did for the time of painting.
  if ~isempty(saved.layer)
    compat_end_paint(fig, saved.layer);
  end
  nmcp_set(fig, 'DrawLater', saved.later{1});
end
