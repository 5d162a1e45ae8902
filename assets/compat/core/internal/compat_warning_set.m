function compat_warning_set(identifier, state)
  % Set the state of one warning. Nelson's own would turn every other back on.
  states = struct('identifier', identifier, 'state', state);
  if ~strcmp(identifier, 'all')
    old = builtin('warning');
    if ~isempty(old)
      others = ~strcmp({old.identifier}, identifier);
      [identifiers, values] = deal({old.identifier}, {old.state});
      states = struct('identifier', [identifiers(others), {identifier}].', 'state', [values(others), {state}].');
    end
  end
  builtin('warning', states);
end
