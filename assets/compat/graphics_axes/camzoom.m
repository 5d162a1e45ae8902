function camzoom(varargin)
  % Accept a factor by which to enlarge the scene. Nelson always fits the whole box, so it is skipped.
  % camzoom(factor), with an axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   camzoom(1);
  [~, args] = compat_target(varargin);
  if numel(args) ~= 1 || ~isnumeric(args{1}) || ~isscalar(args{1}) || ~(args{1} > 0)
    error('graphics:value', 'camzoom: the factor must be a positive number.');
  elseif args{1} ~= 1
    compat_notice('Nelson always shows the whole box of an axes, so camzoom was skipped. Narrow the limits instead.');
  end
end
