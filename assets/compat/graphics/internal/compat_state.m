function state = compat_state(h, state)
  % Read or replace the struct that the layer keeps on a graphics object.
  % It lies in the native UserData, beside the user's own, so that it ends with the object.
  stored = get(h, 'UserData', 'native');
  wrapped = isfield(stored, 'compat_state');
  if nargin == 2
    if wrapped
      stored = stored.user;
    end
    set(h, 'native', 'UserData', struct('compat_state', state, 'user', {stored}));
  elseif wrapped
    state = stored.compat_state;
  else
    state = struct();
  end
end
