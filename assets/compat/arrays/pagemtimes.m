function C = pagemtimes(varargin)
  % Multiply the pages of two arrays as matrices.
  % C = pagemtimes(A, B), where the dimensions after the second expand against each other.
  % C = pagemtimes(A, wayA, B, wayB), where a way is 'none', 'transpose' or 'ctranspose'.
  % Example:
  %   pagemtimes(reshape(1:8, 2, 2, 2), [1; 1])
  if nargin == 4
    for k = [1, 3]
      way = compat_stat_choice('pagemtimes', 'a way', varargin{k + 1}, {'none', 'transpose', 'ctranspose'});
      if ~strcmp(way, 'none')
        varargin{k} = pagetranspose(varargin{k});
      end
      if strcmp(way, 'ctranspose')
        varargin{k} = conj(varargin{k});
      end
    end
    varargin = varargin([1, 3]);
  elseif nargin ~= 2
    compat_stat_error('pagemtimes', 'give two arrays, or each array followed by its way.');
  end
  [A, B] = varargin{:};
  [sizeA, sizeB] = deal(size(A), size(B));
  [inA, inB] = compat_broadcast('pagemtimes', reshape(1:prod([1, sizeA(3:end)]), [sizeA(3:end), 1, 1]), ...
                             reshape(1:prod([1, sizeB(3:end)]), [sizeB(3:end), 1, 1]));
  A = reshape(A, sizeA(1), []);
  B = reshape(B, sizeB(1), []);
  pages = cell(1, numel(inA));
  for k = 1:numel(pages)
    pages{k} = A(:, (inA(k) - 1) * sizeA(2) + (1:sizeA(2))) * B(:, (inB(k) - 1) * sizeB(2) + (1:sizeB(2)));
  end
  C = reshape([pages{:}], [size(pages{1}), size(inA)]);
end
