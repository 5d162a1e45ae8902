function F = scatteredInterpolant(varargin)
  % Make a function that interpolates scattered data in the plane, through griddata.
  % F = scatteredInterpolant(x, y, v), scatteredInterpolant([x, y], v), scatteredInterpolant(..., method, extrapolation)
  % method: 'linear' (default) or 'nearest'. extrapolation: 'nearest', or 'none' for NaN outside the convex hull.
  % MATLAB's default, 'linear', is not supported there: such points are NaN, with a notice.
  % F(Xq, Yq), F([xq, yq]) and F({xq, yq}) evaluate it. Each call triangulates anew, so give all points at once.
  % Example:
  %   F = scatteredInterpolant([0; 1; 1; 0], [0; 0; 1; 1], [0; 1; 3; 2]);
  %   F(0.25, 0.5)
  [args, words] = compat_interpolant_inputs('scatteredInterpolant', varargin);
  if ~all(cellfun('size', args, 1) == numel(args{end})) || sum(cellfun('size', args, 2)) ~= 3
    error('scatteredInterpolant:size', ['scatteredInterpolant: give x, y and v as columns of one length. ', ...
      'Three dimensions are not supported.']);
  end
  F = class(struct('Points', [args{1:end - 1}], 'Values', args{end}, ...
    'Method', compat_full_name('scatteredInterpolant', 'method', words{1}, {'linear', 'nearest'}), ...
    'ExtrapolationMethod', compat_full_name('scatteredInterpolant', 'extrapolation', words{2}, {'linear', ...
      'nearest', 'none'})), ...
    'scatteredInterpolant');
end
