function A = compat_filled(caller, value, args)
  % Make an array of one value, with the arguments that zeros takes.
  if isscalar(args) && isscalar(args{1}) || ~isnumeric(args{end})
    compat_used(caller);
  end
  A = zeros(args{:});
  if ~isfloat(A)
    compat_stat_error(caller, 'the class must be double or single.');
  elseif ~isempty(A)
    A = A + value;
  end
end
