function [args, method, fill] = compat_interp_method(caller, args, methods)
  % Split the method and what follows it from an interpolator's arguments. fill is [] if nothing follows.
  method = 'linear';
  fill = [];
  at = find(cellfun('isclass', args, 'char') | cellfun('isclass', args, 'string'), 1);
  if isempty(at)
    return
  end
  if numel(args) > at + 1
    error([caller, ':arguments'], [caller, ': only the value for points outside the data may follow the method.']);
  elseif numel(args) > at
    fill = args{end};
  end
  text = strrep(char(args{at}), '*', '');
  if ~isempty(text)
    method = compat_full_name(caller, 'method', regexprep(text, '^bi', ''), methods);
  end
  args = args(1:at - 1);
end
