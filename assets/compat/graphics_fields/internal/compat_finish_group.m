function compat_finish_group(group)
  % Draw the surfaces and patches in a group that the user made.
  fields = compat_fields_in(group, {'surface', 'patch'});
  for k = 1:numel(fields)
    compat_finish_field(fields{k});
  end
end
