function name = compat_handle_name(object)
  % Give the name of the global variable that holds the state of a containers.Map or an inputParser.
  fields = struct(object);
  name = fields.compat_name;
end
