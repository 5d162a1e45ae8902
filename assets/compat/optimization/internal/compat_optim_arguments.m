function args = compat_optim_arguments(solver, args, fields, required)
  % Return a solver's arguments in order, with [] for those left out. They may come as the fields of a problem struct.
  if numel(args) == 1 && isstruct(args{1})
    problem = args{1};
    args = cell(1, numel(fields));
    for k = reshape(find(isfield(problem, fields)), 1, [])
      args{k} = problem.(fields{k});
    end
  end
  args(end + 1:numel(fields)) = {[]};
  missed = find(cellfun('isempty', args(1:required)), 1);
  if ~isempty(missed)
    error([solver, ':arguments'], [solver, ': the argument ', fields{missed}, ' is missing or empty.']);
  end
end
