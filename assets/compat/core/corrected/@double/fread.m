function varargout = fread(file, varargin)
  % Read binary data as doubles, unless the precision names a class, as '*int16' and 'uint8=>char' do.
  % Nelson's own keeps the class of the source, ignores skip, and leaves the end of the last column unset.
  if nargin == 3 && strcmp(varargin{2}, 'double') && isscalar(varargin{1})
    [A, count] = builtin('fread', file, varargin{:});
    varargout = {A, count};
    return
  end
  compat_used('fread');
  shape = Inf;
  args = varargin;
  if ~isempty(args) && isnumeric(args{1})
    shape = double(args{1});
    args = args(2:end);
  end
  precision = 'uint8';
  if ~isempty(args)
    precision = compat_text('fread', args{1});
  end
  order = {};
  for k = 2:numel(args)
    if ~isnumeric(args{k})
      order = {0, char(args{k})};
    elseif args{k} ~= 0
      compat_stat_error('fread', 'skip is not supported; read all of the values and index them.');
    end
  end
  parts = strsplit(strrep(precision, '*', ''), '=>');
  if precision(1) == '*' || ~isscalar(parts)
    target = regexprep(parts{end}, {'^float(32)?$', '^float64$', '^uchar$', '^schar$'}, ...
                       {'single', 'double', 'uint8', 'int8'});
  else
    target = 'double';
  end
  [A, count] = builtin('fread', file, prod(shape), parts{1}, order{:});
  A = feval(target, reshape(A, [], 1));
  if isempty(A)
    A = reshape(A, 0, 0);
  elseif ~isscalar(shape) && numel(A) > shape(1)
    A = reshape([A; feval(target, zeros(mod(-numel(A), shape(1)), 1))], shape(1), []);
  end
  varargout = {A, count};
end
