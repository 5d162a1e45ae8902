function nmcp_close(mark)
  % Closes every figure, and makes nmcp_capture forget them.
  figures = nmcp_children(groot());
  for k = 1:numel(figures)
    nmcp_set(figures(k), 'CloseRequestFcn', 'closereq');
  end
  close('all');
  nmcp_capture(mark, '', 1 > 0, 0 > 1, 0);
end
