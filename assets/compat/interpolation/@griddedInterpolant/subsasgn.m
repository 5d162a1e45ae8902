function F = subsasgn(F, steps, value)
  % Set a property.
  F = struct(F);
  if numel(steps) > 1 || ~strcmp(steps.type, '.')
    error('griddedInterpolant:assign', 'griddedInterpolant: set a whole property, as in F.Values = V.');
  end
  follows = strcmp(F.Method, F.ExtrapolationMethod) && strcmp(steps.subs, 'Method');
  F.(compat_one_of('griddedInterpolant', 'a property', steps.subs, fieldnames(F))) = value;
  if follows
    F.ExtrapolationMethod = value;
  end
  F = griddedInterpolant(F.GridVectors, F.Values, F.Method, F.ExtrapolationMethod);
end
