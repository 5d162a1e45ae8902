function R = times(A, B)
  % Refuse. Nelson would give a number, or nothing.
  error('datetime: .* does not take this class. Subtract a start time, and convert with seconds or days.');
end
