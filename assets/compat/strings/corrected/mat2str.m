function text = mat2str(A, varargin)
  % Write a matrix as the code that makes it.
  % text = mat2str(A) keeps 15 digits.
  % text = mat2str(A, digits), and either with 'class' to name the class too.
  % A may hold numbers, logicals, characters or strings.
  % Example:
  %   mat2str([1.5 2; 3 pi], 3)
  if (isnumeric(A) && isreal(A)) || islogical(A)
    text = builtin('mat2str', A, varargin{:});
    return
  end
  compat_used('mat2str');
  if ndims(A) > 2 || ~(isnumeric(A) || ischar(A) || isstring(A))
    error('mat2str:input', 'mat2str: the input must be a matrix of numbers, logicals, characters or strings.');
  end
  if ischar(A) && isempty(A)
    entries = {''''''};
  elseif ischar(A)
    entries = compose('''%s''', strrep(num2cell(A, 2), '''', ''''''));
  elseif isempty(A)
    text = sprintf('strings(%d,%d)', size(A, 1), size(A, 2));
    return
  elseif isstring(A)
    entries = compose('"%s"', strrep(compat_texts('mat2str', A), '"', '""'));
    if any(ismissing(A(:)))
      entries(ismissing(A)) = {'string(missing)'};
    end
  else
    digits = [varargin(cellfun(@isnumeric, varargin)), {15}];
    template = sprintf('%%.%dg%%+.%dgi', digits{1}, digits{1});
    entries = reshape(compose(template, real(A(:)), imag(A(:))), size(A));
  end
  gaps = repmat({' '}, size(entries, 2), size(entries, 1));
  gaps(end, :) = {';'};
  text = strjoin(entries', gaps(1:end - 1));
  if ~isscalar(entries)
    text = ['[', text, ']'];
  end
  if isnumeric(A) && ~isempty(varargin) && strcmp(varargin{end}, 'class')
    text = [class(A), '(', text, ')'];
  end
end
