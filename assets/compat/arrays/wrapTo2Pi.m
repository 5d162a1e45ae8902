function wrapped = wrapTo2Pi(radians)
  % Bring angles into the range from 0 to 2 * pi.
  % wrapped = wrapTo2Pi(radians). A positive multiple of 2 * pi gives 2 * pi.
  % Example:
  %   wrapTo2Pi([-1 7])
  wrapped = compat_wrap_angle(radians, 2 * pi, false);
end
