function compat_used(name)
  % Record that a corrected builtin did not hand this call to Nelson's own.
  persistent seen
  if isempty(seen) || ~isfield(seen, name)
    seen.(name) = true;
    compat_record('used', name);
  end
end
