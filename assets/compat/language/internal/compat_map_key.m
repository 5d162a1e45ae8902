function key = compat_map_key(key, type)
  % Give a key in the form in which a containers.Map with this KeyType holds it, or raise an error.
  if type(1) == 'c'
    if isstring(key) && isscalar(key)
      key = char(key);
    end
    if ischar(key) && isempty(key)
      key = '';
      return
    elseif ischar(key) && size(key, 1) == 1
      return
    end
  elseif (isnumeric(key) || islogical(key)) && isscalar(key) && isreal(key) && ~isnan(key)
    key = cast(key, type);
    return
  end
  error('MATLAB:Containers:TypeMismatch', 'Specified key type does not match the type expected for this container.');
end
