function outputs = compat_wrapped_extreme(operation, inputs, count)
  % Take the min or the max of one wrapped array (see compat_is_wrapped), or of two.
  compat_check_order(inputs{1});
  operands = 1 + (numel(inputs) > 1 && ~compat_is_deletion(inputs{2}));
  outputs = compat_wrapped_apply(operation, inputs(1:operands), inputs(operands + 1:end), count);
end
