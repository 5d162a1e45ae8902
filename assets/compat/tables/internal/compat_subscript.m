function part = compat_subscript(array, subs)
  % Index a plain array as MATLAB does: a vector of a vector keeps the array's orientation.
  part = array(subs{:});
  if numel(subs) == 1 && ~ischar(subs{1}) && isvector(subs{1}) && isvector(array) && ~isscalar(array)
    if size(array, 1) == 1
      part = reshape(part, 1, numel(part));
    else
      part = reshape(part, numel(part), 1);
    end
  end
end
