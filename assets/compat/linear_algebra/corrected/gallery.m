function varargout = gallery(name, varargin)
  % Return a test matrix.
  % A = gallery(name, ...), gallery(name, ..., 'single'), gallery(3), gallery(5)
  % Of an order n: 'binomial', 'chebspec', 'clement', 'dramadah', 'fiedler', 'frank', 'gcdmat', 'grcar', 'ipjfact',
  % 'jordbloc', 'kahan', 'kms', 'lehmer', 'lotkin', 'minij', 'moler', 'parter', 'pei', 'ris', 'triw' and 'wilk'.
  % Of a vector: 'cauchy', 'chebvand', 'circul', 'house' and 'sampling'. Sparse: 'poisson' and 'tridiag'.
  % The definitions are those of Higham's Test Matrix Toolbox (1995).
  % Example:
  %   A = gallery('poisson', 4);
  args = varargin;
  type = 'double';
  if ~isempty(args) && (ischar(args{end}) || isa(args{end}, 'string'))
    type = compat_full_name('gallery', 'class', args{end}, {'double', 'single'});
    args = args(1:end - 1);
  elseif any(strcmp(cellfun(@class, args, 'UniformOutput', false), 'single'))
    type = 'single';
  end
  ofOrder = {'binomial', 'chebspec', 'clement', 'dramadah', 'frank', 'gcdmat', 'grcar', 'ipjfact', 'jordbloc', ...
    'kahan', 'kms', 'lehmer', 'lotkin', 'minij', 'moler', 'parter', 'pei', 'ris', 'triw'};
  others = {'cauchy', 'chebvand', 'circul', 'fiedler', 'house', 'poisson', 'sampling', 'tridiag', 'wilk'};
  if isequal(name, 3)
    varargout = {[-149, -50, -154; 537, 180, 546; -27, -9, -25]};
  elseif isequal(name, 5)
    varargout = {[-9, 11, -21, 63, -252; 70, -69, 141, -421, 1684; -575, 575, -1149, 3451, -13801; ...
      3891, -3891, 7782, -23345, 93365; 1024, -1024, 2048, -6144, 24572]};
  else
    name = compat_full_name('gallery', 'matrix', name, [ofOrder, others]);
    args = cellfun(@double, args, 'UniformOutput', false);
    if isempty(args)
      error('gallery:order', ['gallery: give the order of the matrix, as in gallery(''', name, ''', 4).']);
    elseif any(strcmp(name, ofOrder))
      varargout = compat_gallery_of_order(name, args{1}, args(2:end));
    else
      varargout = compat_gallery_of_vector(name, args);
    end
  end
  if strcmp(type, 'single')
    varargout = cellfun(@single, varargout, 'UniformOutput', false);
  end
end
