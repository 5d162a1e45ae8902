function alpha(varargin)
  % Set the opacity of the surfaces, patches, images, bars, areas and scatters in an axes.
  % alpha(value) takes a number from 0 to 1, 'opaque', 'clear', 'flat' or 'interp'. A matrix, or 'x', 'y', 'z' or
  % 'color', gives the data from which it varies. alpha(target, value) takes an axes, or the objects themselves.
  % Example:
  %   surf(peaks(10));
  %   alpha(0.5);
  if nargin == 1
    target = gca();
  elseif nargin == 2 && isa(varargin{1}, 'graphics_object')
    target = varargin{1};
  else
    error('graphics:alpha', 'alpha takes an opacity, after an axes or other objects if any.');
  end
  value = varargin{end};
  if isa(value, 'string') || ischar(value)
    value = regexprep(lower(char(value)), {'^opaque$', '^clear$', '^color$'}, {'1', '0', 'c'});
  end
  objects = compat_fields_in(target, {'surface', 'functionsurface', 'patch', 'image', 'bar', 'area', 'scatter', ...
    'bubblechart', 'histogram'});
  for k = 1:numel(objects)
    [h, data, kind] = deal(objects{k}, value, get(objects{k}, 'Type'));
    if any(strcmp(value, {'x', 'y', 'z', 'c'}))
      data = get(h, [upper(value), 'Data']);
    elseif ischar(value) || isscalar(value)
      data = compat_alpha_value(value);
    end
    if strcmp(kind, 'image')
      set(h, 'AlphaData', data);
    elseif any(strcmp(kind, {'scatter', 'bubblechart'}))
      set(h, 'MarkerFaceAlpha', data, 'MarkerEdgeAlpha', data);
    elseif ischar(data) || isscalar(data)
      set(h, 'FaceAlpha', data);
    elseif strcmp(kind, 'patch')
      set(h, 'FaceVertexAlphaData', data(:), 'FaceAlpha', 'flat');
    else
      set(h, 'AlphaData', data, 'FaceAlpha', 'flat');
    end
  end
end
