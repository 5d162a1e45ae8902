function varargout = fscanf(file, format, shape)
  % Read values from a file in a format. Nelson's own refuses one that skips a field or has a set of characters.
  args = {};
  if nargin > 2
    args = {shape};
  end
  if ~contains(format, {'%*', '['})
    varargout = cell(1, max(nargout, 1));
    [varargout{:}] = builtin('fscanf', file, format, args{:});
    return
  end
  compat_used('fscanf');
  start = ftell(file);
  [A, count, ~, next] = sscanf(char(reshape(fread(file, Inf, 'uint8'), 1, [])), format, args{:});
  fseek(file, start + next - 1, 'bof');
  if ischar(A) && isrow(A)
    A = native2unicode(uint8(A), 'UTF-8');
  end
  varargout = {A, count};
end
