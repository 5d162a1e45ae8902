function wrapped = wrapToPi(radians)
  % Bring angles into the range from -pi to pi.
  % wrapped = wrapToPi(radians). An odd multiple of pi keeps its sign.
  % Example:
  %   wrapToPi([-4 1 4])
  wrapped = compat_wrap_angle(radians, 2 * pi, true);
end
