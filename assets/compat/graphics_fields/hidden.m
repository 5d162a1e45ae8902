function hidden(varargin)
  % Choose whether a mesh hides what lies behind it.
  % hidden on, hidden off, hidden (which switches), hidden(ax, ...)
  % Example:
  %   mesh(peaks(10));
  %   hidden('off');
  [faces, args] = compat_faces_argument(varargin);
  if numel(args) > 1 || (numel(args) == 1 && ~any(strcmpi(args{1}, {'on', 'off'})))
    error('graphics:hidden', 'hidden takes ''on'' or ''off''.');
  end
  for k = 1:numel(faces)
    old = get(faces{k}, 'FaceColor');
    if isequal(old, [1 1 1]) && ~any(strcmpi(args, 'on'))
      set(faces{k}, 'FaceColor', 'none');
    elseif strcmp(old, 'none') && ~any(strcmpi(args, 'off'))
      set(faces{k}, 'FaceColor', [1 1 1]);
    end
  end
end
