function nmcp_forget(nmcp_names)
  % Makes the engine read these functions from their files again. It runs in a
  % scope of its own, where clear cannot hit a variable of the same name.
  clear(nmcp_names{:});
end
