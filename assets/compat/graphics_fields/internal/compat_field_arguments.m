function [ax, data, pairs] = compat_field_arguments(args)
  % Split the arguments of a chart into its axes, or [], its data, and all from the first text or struct on.
  [ax, args] = compat_axes_argument(args);
  count = 0;
  while count < numel(args) && ~ischar(args{count + 1}) && ~isa(args{count + 1}, 'string') && ~isstruct(args{count + 1})
    count = count + 1;
  end
  data = args(1:count);
  pairs = args(count + 1:end);
end
