function shading(varargin)
  % Choose how the surfaces and patches of an axes are coloured.
  % shading flat gives each face one colour, shading interp blends across it, and shading faceted adds black edges
  % to flat faces. shading(ax, type)
  % Example:
  %   surf(peaks(10));
  %   shading('interp');
  [faces, args] = compat_faces_argument(varargin);
  type = '';
  if numel(args) == 1 && ~isnumeric(args{1})
    type = compat_property_name(char(args{1}), {'flat', 'interp', 'faceted'});
  end
  if isempty(type)
    error('graphics:shading', 'shading takes ''flat'', ''interp'' or ''faceted''.');
  end
  [face, edge] = deal(type, 'none');
  if strcmp(type, 'faceted')
    [face, edge] = deal('flat', [0 0 0]);
  end
  for k = 1:numel(faces)
    old = get(faces{k}, 'FaceColor');
    if isempty(get(faces{k}, 'CData')) || strcmp(old, 'texturemap')
      set(faces{k}, 'EdgeColor', edge);
    elseif isequal(old, [1 1 1]) || strcmp(old, 'none')
      % A mesh has its colours on its edges.
      set(faces{k}, 'EdgeColor', face);
    else
      set(faces{k}, 'FaceColor', face, 'EdgeColor', edge);
    end
  end
end
