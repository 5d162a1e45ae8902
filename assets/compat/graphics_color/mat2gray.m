function image = mat2gray(A, limits)
  % Scale a matrix to intensities from 0 to 1.
  % mat2gray(A) spans the values of A, and mat2gray(A, [black white]) those given.
  % Example:
  %   image = mat2gray(magic(3));
  image = double(A);
  if nargin < 2
    limits = [min(image(:)), max(image(:))];
  end
  if ~isempty(image) && limits(2) ~= limits(1)
    image = (image - double(limits(1))) / (double(limits(2)) - double(limits(1)));
  end
  image = max(0, min(image, 1));
end
