function children = nmcp_children(object)
  % Nelson's figure 1 goes on listing a child that has been deleted.
  children = nmcp_get(object, 'Children');
  children = children{1};
  if ~isempty(children)
    children = children(isgraphics(children));
  end
end
