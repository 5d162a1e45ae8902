function lighting(varargin)
  % Choose how lights shade the surfaces and patches of an axes.
  % lighting flat lights each face evenly, lighting gouraud blends across it, and lighting none turns it off.
  % Example:
  %   surf(peaks(10));
  %   camlight();
  %   lighting('gouraud');
  [faces, args] = compat_faces_argument(varargin);
  if numel(args) ~= 1 || ~any(strcmpi(args{1}, {'flat', 'gouraud', 'phong', 'none'}))
    error('graphics:light', 'lighting takes ''flat'', ''gouraud'' or ''none''.');
  end
  for k = 1:numel(faces)
    if ~isequal(get(faces{k}, 'FaceColor'), [1 1 1]) || ~ischar(get(faces{k}, 'EdgeColor'))
      set(faces{k}, 'FaceLighting', strrep(lower(char(args{1})), 'phong', 'gouraud'));
    end
  end
end
