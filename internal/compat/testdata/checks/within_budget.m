function within_budget(label, count, recorded, allowance)
  % In an oracle script, require at most allowance (by default 1.5) times the function evaluations that Octave takes.
  % recorded is the count of Octave 7.3. It is a floor for both sides, so that taking fewer is no disagreement.
  if nargin < 4
    allowance = 1.5;
  end
  fprintf('%s: %d evaluations, %.2f times Octave''s %d\n', label, count, count / recorded, recorded);
  agree(label, max(count, recorded), allowance - 1);
end
