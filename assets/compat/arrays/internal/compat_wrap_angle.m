function wrapped = compat_wrap_angle(angles, turn, centred)
  % Bring angles into one turn, which starts at 0 or is centred on it. Those inside it stay exactly as they are.
  low = -centred * turn / 2;
  wrapped = mod(angles - low, turn);
  wrapped = wrapped + turn * (wrapped == 0 & angles > low) + low;
  wrapped = compat_where(wrapped, angles >= low & angles <= low + turn, angles);
end
