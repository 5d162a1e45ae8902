function C = compat_normal_inverse(caller, J)
  % Return inv(J' * J) for the Jacobian of a fit, without squaring its condition.
  lengths = max(sqrt(compat_sum_along(J .* J, 1)), realmin);
  [~, S, V] = svd(J ./ lengths, 'econ');
  if size(J, 1) < size(J, 2) || S(end, end) < sqrt(eps) * S(1, 1)
    warning([caller, ':illConditioned'], [caller, ': the data do not determine all of the coefficients.']);
  end
  V = V ./ (lengths' * diag(S)');
  C = V * V';
end
