function intervals = nlparci(b, residuals, varargin)
  % Confidence intervals of the coefficients from nlinfit or lsqcurvefit, one in each row.
  % ci = nlparci(b, residuals, 'Jacobian', J) or nlparci(b, residuals, 'Covariance', C), with 'Alpha' (0.05)
  % Example:
  %   [b, r, J] = nlinfit((0:4)', [2; 1.2; 0.75; 0.44; 0.27], @(b, t) b(1) * exp(b(2) * t), [1, -1]);
  %   ci = nlparci(b, r, 'Jacobian', J)
  if ~isempty(varargin) && isnumeric(varargin{1})
    varargin = [{'Jacobian'}, varargin];
  end
  options = compat_stat_options('nlparci', varargin, struct('Jacobian', [], 'Covariance', [], 'Alpha', 0.05));
  compat_stat_check_alpha('nlparci', options.Alpha);
  used = find(~isnan(residuals(:)));
  freedom = numel(used) - numel(b);
  C = options.Covariance;
  J = full(options.Jacobian);
  if isequal(size(J), [numel(residuals), numel(b)])
    C = sum(residuals(used) .^ 2) / freedom * compat_normal_inverse('nlparci', J(used, :));
  elseif ~isequal(size(C), [numel(b), numel(b)])
    compat_stat_error('nlparci', 'give the Jacobian or the Covariance of the fit, with a column for each coefficient.');
  end
  intervals = [b(:), b(:)] + sqrt(diag(C)) * tinv(options.Alpha / 2, freedom) * [1, -1];
end
