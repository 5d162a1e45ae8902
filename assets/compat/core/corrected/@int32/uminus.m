function y = uminus(x)
  % Negate, with saturation. Nelson's own leaves the least integer negative.
  y = int32(-double(x));
end
