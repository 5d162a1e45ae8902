function x = compat_dim_back(columns, layout)
  % Undo compat_dim_first. The columns may have changed in length.
  back = layout.order;
  back(layout.order) = 1:numel(back);
  x = permute(reshape(columns, [size(columns, 1), layout.others]), back);
end
