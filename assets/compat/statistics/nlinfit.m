function varargout = nlinfit(X, y, model, start, options)
  % Fit the coefficients b of model(b, X) to y by least squares, leaving out the values of y that are NaN.
  % [b, residuals, J, covariance, mse] = nlinfit(X, y, model, b0), or nlinfit(..., options) with options of optimset
  % Weights and robust fits are not supported.
  % Example:
  %   b = nlinfit((0:4)', [2; 1.2; 0.75; 0.44; 0.27], @(b, t) b(1) * exp(b(2) * t), [1, -1])
  if nargin < 5
    options = [];
  end
  used = find(~isnan(y(:)));
  residual = @(coefficients) compat_elements(compat_first(compat_fit_residual(model, coefficients, X, y)), used);
  settings = optimset(optimset('Display', 'off', 'TolX', 1e-10, 'TolFun', 1e-12), options);
  [b, squares, r, flag, output, ~, J] = lsqnonlin(residual, start, [], [], settings);
  if flag <= 0
    warning('nlinfit:notConverged', ['nlinfit: ', output.message]);
  end
  residuals = NaN(size(y));
  residuals(used) = -r;
  jacobian = NaN(numel(y), numel(b));
  jacobian(used, :) = full(J);
  mse = squares / (numel(used) - numel(b));
  varargout = {b, residuals, jacobian, [], mse};
  if nargout > 3
    varargout{4} = mse * compat_normal_inverse('nlinfit', full(J));
  end
end
