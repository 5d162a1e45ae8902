function R = rdivide(A, B)
  % Refuse. Nelson would give a number, or nothing.
  error('categorical: ./ does not take this class. Convert it with double or string.');
end
