function w = conv(u, v, shape)
  % Convolve two vectors, or multiply two polynomials.
  % w = conv(u, v) has the orientation of the longer, or of v if they are as long.
  % w = conv(u, v, 'same' | 'valid') has the orientation of u.
  % Example:
  %   conv([1; 2; 3; 4], [1 1] / 2, 'same')
  if nargin < 3
    shape = 'full';
  else
    shape = compat_stat_choice('conv', 'a shape', shape, {'full', 'same', 'valid'});
  end
  if ~(isvector(u) || isempty(u)) || ~(isvector(v) || isempty(v))
    compat_stat_error('conv', 'the inputs must be vectors; use conv2 for matrices.');
  end
  w = conv2(compat_number(u(:)), compat_number(v(:)), shape);
  model = u;
  if shape(1) == 'f' && numel(u) <= numel(v)
    model = v;
  end
  if isrow(model)
    w = w.';
  end
end
