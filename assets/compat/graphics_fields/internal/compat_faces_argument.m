function [faces, args] = compat_faces_argument(args)
  % The surfaces and patches in a leading target, or else in the current axes, and the arguments after it.
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    target = args{1};
    args = args(2:end);
  else
    target = gca();
  end
  faces = compat_fields_in(target, {'surface', 'functionsurface', 'patch'});
end
