function expect(got, want, tolerance)
  % Fail unless two values have the same class, size and content.
  % Numbers may differ by tolerance, which is relative above 1 and absolute below.
  if nargin < 3
    tolerance = 1e-12;
  end
  [gotForm, gotNumbers] = flatten(got);
  [wantForm, wantNumbers] = flatten(want);
  same = strcmp(gotForm, wantForm);
  if same
    near = isfinite(wantNumbers) & abs(gotNumbers - wantNumbers) <= tolerance * max(1, abs(wantNumbers));
    same = all(near | gotNumbers == wantNumbers | (isnan(gotNumbers) & isnan(wantNumbers)));
  end
  if ~same
    error(['got ', gotForm, sprintf(' %.15g', gotNumbers(1:min(end, 40))), ', want ', wantForm, sprintf(' %.15g', wantNumbers(1:min(end, 40)))]);
  end
end
