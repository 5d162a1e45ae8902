function outcome(outcome_label, outcome_code)
  % Evaluate code that sets r, and print r or the error as agree does.
  try
    eval(outcome_code);
    if ndims(r) ~= numel(size(r))
      error('ndims disagrees with size');
    end
    agree(outcome_label, r, 1e-9 + 1e-5 * ~isempty(strfind(outcome_code, 'single')));
  catch failure
    fprintf('\nagree\t%s\t\t\terror %s\n', outcome_label, strrep(failure.message, char(10), ' '));
  end
end
