function packed = nmcp_dump(tree, handles)
  % Packs the objects that nmcp_walk found, with their properties as they are now. A graphics object among their values
  % becomes its place among the handles.
  groups = nmcp_properties(tree.handles, tree.types);
  packed = nmcp_pack({tree.types, tree.parents, tree.roles, tree.states, groups}, handles);
end
