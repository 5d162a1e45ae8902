function children = nmcp_children(object)
  % Nelson's figure 1 goes on listing a child that has been deleted.
  children = get(object, 'Children');
  if ~isempty(children)
    children = children(isgraphics(children));
  end
end
