function value = tally(fun, varargin)
  % Call fun, and count its calls and the values it returns. tally('calls') or tally('points') returns a count, and resets.
  global tally_counts
  if ischar(fun)
    value = [tally_counts, 0, 0];
    value = value(1 + strcmp(fun, 'points'));
    tally_counts = [0, 0];
  else
    value = fun(varargin{:});
    tally_counts = tally_counts + [1, numel(value)];
  end
end
