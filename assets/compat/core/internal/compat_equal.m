function tf = compat_equal(name, values)
  % Do the work of isequal or isequaln where a value is a cell array or a struct.
  % Nelson's own compares what these hold without regard to its size, and can read past its end.
  tf = true;
  for k = 2:numel(values)
    tf = tf && compat_equal_pair(name, values{1}, values{k});
  end
end

function tf = compat_equal_pair(name, A, B)
  if isstruct(A) && isstruct(B)
    names = fieldnames(A);
    tf = isequal(size(A), size(B)) && numel(names) == numel(fieldnames(B));
    for k = 1:numel(names)
      tf = tf && isfield(B, names{k}) && (isempty(A) || compat_equal_pair(name, {A.(names{k})}, {B.(names{k})}));
    end
  elseif ~(iscell(A) && iscell(B) && isequal(size(A), size(B)))
    tf = false;
  else
    tf = true;
    for k = 1:numel(A)
      if ~feval(name, A{k}, B{k})
        tf = false;
        return
      end
    end
  end
end
