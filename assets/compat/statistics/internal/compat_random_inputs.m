function [parameters, form] = compat_random_inputs(caller, args, count)
  % Read the count parameters and the sizes of a random generator. Each parameter is returned as a column with one
  % element for each draw, and form holds zeros in the result's size and class.
  parameters = cell(1, count + 1);
  [parameters{1:count + 1}] = compat_distribution_inputs(caller, args(1:min(count, end)), cell(1, count));
  form = parameters{end};
  parameters = parameters(1:count);
  if numel(args) > count
    sized = zeros(args{count + 1:end}, class(form));
    if ~isscalar(form) && ~isequal(size(form), size(sized))
      compat_stat_error(caller, 'the size must be that of the parameters, unless they are scalars.');
    end
    form = sized;
    for k = 1:count
      parameters{k} = parameters{k} + zeros(numel(form), 1);
    end
  end
end
