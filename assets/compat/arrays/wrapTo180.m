function wrapped = wrapTo180(degrees)
  % Bring angles into the range from -180 to 180 degrees.
  % wrapped = wrapTo180(degrees). An odd multiple of 180 keeps its sign.
  % Example:
  %   wrapTo180([-190 180 270])
  wrapped = compat_wrap_angle(degrees, 360, true);
end
