function nmcp_set(handles, varargin)
  % Sets the engine's own properties, past the compatibility layer's set.
  if isnumeric(handles)
    set(handles, varargin{:});
  else
    builtin('@graphics_object/set', handles, varargin{:});
  end
end
