function label = compat_angle_label(angle, radians)
  % An angle in degrees, or in radians as a fraction of pi where it is one.
  label = sprintf('%.4g', angle);
  below = find(abs(angle / pi * (1:24) - round(angle / pi * (1:24))) < 1e-9, 1);
  if ~radians
    label = [label, '°'];
  elseif angle ~= 0 && ~isempty(below)
    label = regexprep(sprintf('%dπ/%d', round(angle / pi * below), below), {'^(-?)1π', '/1$'}, {'$1π', ''});
  end
end
