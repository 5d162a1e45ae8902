function matrix = makehgtform(varargin)
  % Make a 4-by-4 transform for points [x; y; z; 1].
  % It is the product, from left to right, of 'translate', [x y z]; 'scale', s or [sx sy sz]; 'xrotate', 'yrotate' or
  % 'zrotate', radians; and 'axisrotate', [x y z], radians.
  % Example:
  %   matrix = makehgtform('translate', [1 0 0], 'zrotate', pi / 2);
  matrix = eye(4);
  counts = struct('translate', 3, 'scale', [1 3], 'xrotate', 1, 'yrotate', 1, 'zrotate', 1, 'axisrotate', 4);
  k = 1;
  while k <= nargin
    word = compat_word('makehgtform', varargin{k}, fieldnames(counts)');
    numbers = [];
    k = k + 1;
    while k <= nargin && isnumeric(varargin{k})
      numbers = [numbers, reshape(double(varargin{k}), 1, [])];
      k = k + 1;
    end
    if ~any(numel(numbers) == counts.(word))
      error('graphics:value', sprintf('makehgtform: ''%s'' takes %d numbers.', word, max(counts.(word))));
    end
    step = eye(4);
    if strcmp(word, 'translate')
      step(1:3, 4) = numbers';
    elseif strcmp(word, 'scale')
      step(1:3, 1:3) = diag(numbers .* [1 1 1]);
    else
      if isscalar(numbers)
        numbers = [double(word(1) == 'xyz'), numbers];
      end
      u = numbers(1:3) / norm(numbers(1:3));
      cross = [0, -u(3), u(2); u(3), 0, -u(1); -u(2), u(1), 0];
      % Rodrigues' formula.
      step(1:3, 1:3) = eye(3) + sin(numbers(4)) * cross + (1 - cos(numbers(4))) * cross * cross;
    end
    matrix = matrix * step;
  end
end
