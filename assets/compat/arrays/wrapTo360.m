function wrapped = wrapTo360(degrees)
  % Bring angles into the range from 0 to 360 degrees.
  % wrapped = wrapTo360(degrees). A positive multiple of 360 gives 360.
  % Example:
  %   wrapTo360([-90 360 370])
  wrapped = compat_wrap_angle(degrees, 360, false);
end
