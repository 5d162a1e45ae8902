function [name, native] = compat_resolve(h, state, text)
  % The full name of a property of h, which has this state, and whether Nelson itself has that property.
  if ~ischar(text) && ~isa(text, 'string')
    error('graphics:property', ['The name of a property must be text, not a ', class(text), '.']);
  end
  name = char(text);
  own = properties(h);
  native = any(strcmp(own, name));
  if native || (isfield(state, 'properties') && isfield(state.properties, name))
    return
  end
  name = compat_property_name(name, compat_property_names(h));
  if isempty(name)
    error('graphics:property', ['Unrecognized property ''', char(text), ''' for class ''', get(h, 'Type'), '''.']);
  end
  native = any(strcmp(own, name));
end
