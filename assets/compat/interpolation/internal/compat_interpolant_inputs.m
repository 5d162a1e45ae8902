function [args, words] = compat_interpolant_inputs(caller, args)
  % Take the method and the extrapolation off the end of an interpolant's inputs. The second is the first by default.
  words = {};
  while ~isempty(args) && (ischar(args{end}) || isa(args{end}, 'string'))
    words = [args(end), words];
    args = args(1:end - 1);
  end
  if isempty(args) || numel(words) > 2
    error([caller, ':arguments'], [caller, ': give the points and the values, then any method and extrapolation.']);
  elseif isempty(words)
    words = {'linear'};
  end
  words = words([1, end]);
end
