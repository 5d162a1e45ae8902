function varargout = compat_distribution_inputs(caller, args, defaults)
  % Return the arguments of a distribution's function as columns of doubles of one length. defaults has an entry for
  % each argument, which is [] for one that must be given. A last output holds zeros in the result's size and class.
  if numel(args) > numel(defaults)
    compat_stat_no_more(caller, args(numel(defaults) + 1:end));
  elseif numel(args) < numel(defaults) && isempty(defaults{numel(args) + 1})
    compat_stat_error(caller, 'too few arguments. See help %s for the forms.', caller);
  end
  args = [args, defaults(numel(args) + 1:end)];
  shape = [1, 1];
  kind = 'double';
  for k = 1:numel(args)
    if ~(isnumeric(args{k}) || islogical(args{k})) || ~isreal(args{k})
      compat_stat_error(caller, 'the arguments must be real numbers. See help %s for the forms.', caller);
    elseif isa(args{k}, 'single')
      kind = 'single';
    end
    if ~isscalar(args{k})
      if prod(shape) ~= 1 && ~isequal(size(args{k}), shape)
        compat_stat_error(caller, 'the arguments that are not scalars must have the same size.');
      end
      shape = size(args{k});
    end
  end
  varargout = cell(1, numel(args) + 1);
  for k = 1:numel(args)
    varargout{k} = reshape(full(double(args{k})), numel(args{k}), 1) + zeros(prod(shape), 1);
  end
  varargout{end} = zeros(shape, kind);
end
