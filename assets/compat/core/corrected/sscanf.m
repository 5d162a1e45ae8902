function varargout = sscanf(text, format, shape)
  % Read values from text in a format.
  % [A, count, message, next] = sscanf(text, format), where %*d skips a value and %[a-z] reads a set of characters.
  % ... = sscanf(text, format, n | [m n]) reads at most so many, and fills up the last column with zeros.
  % Example:
  %   sscanf('run 7: 2.5', '%*s %d: %f')
  varargout = cell(1, max(nargout, 1));
  if nargin < 3
    shape = Inf;
  end
  if ~contains(format, {'%*', '['}) && isscalar(shape)
    if shape == Inf
      [varargout{:}] = builtin('sscanf', text, format);
    else
      [varargout{:}] = builtin('sscanf', text, format, shape);
    end
    return
  end
  compat_used('sscanf');
  if contains(format, {'%*', '['})
    varargout = compat_scan_text(reshape(char(text), 1, []), char(format), prod(shape));
  else
    varargout = cell(1, 4);
    [varargout{:}] = sscanf(text, format, prod(shape));
  end
  A = varargout{1};
  if ~isscalar(shape) && numel(A) > shape(1)
    A(end + 1:shape(1) * ceil(numel(A) / shape(1))) = cast(0, class(A));
    varargout{1} = reshape(A, shape(1), []);
  elseif ~isscalar(shape) && ~isempty(A)
    varargout{1} = A(:);
  end
end
