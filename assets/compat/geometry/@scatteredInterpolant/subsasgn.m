function F = subsasgn(F, steps, value)
  % Set a property.
  F = struct(F);
  if numel(steps) > 1 || ~strcmp(steps.type, '.')
    error('scatteredInterpolant:assign', 'scatteredInterpolant: set a whole property, as in F.Values = v.');
  end
  F.(compat_one_of('scatteredInterpolant', 'a property', steps.subs, fieldnames(F))) = value;
  F = scatteredInterpolant(F.Points, F.Values, F.Method, F.ExtrapolationMethod);
end
