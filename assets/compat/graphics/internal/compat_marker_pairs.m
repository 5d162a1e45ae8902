function [pairs, extra] = compat_marker_pairs(style, color)
  % The native pairs that draw the markers of a line in this colour as MATLAB does.
  % style has Marker, MarkerSize, MarkerEdgeColor and MarkerFaceColor, and may have MarkerIndices.
  % extra tells that a second line is needed: for markers at some points only, or to fill what Nelson leaves hollow.
  marker = style.Marker;
  % Nelson's markers are about half of MATLAB's size, and its triangles point the wrong way.
  hollow = false;
  switch marker
    case {'.', 'none', ''}
      scale = 1.15;
    case {'x', 's', 'square'}
      scale = 1.5;
    case {'^', 'v', '<', '>'}
      scale = 1.8;
      hollow = true;
      mirrored = '^v><';
      marker = mirrored(marker == '^v<>');
    case {'p', 'h', 'pentagram', 'hexagram'}
      scale = 2.4;
      hollow = true;
    case {'_', '|'}
      compat_notice(['Nelson has no marker ''', marker, ''', so it is drawn as ''+''.']);
      marker = '+';
      scale = 2;
    case {'o', '+', '*', 'd', 'diamond'}
      scale = 2;
    otherwise
      error('graphics:value', 'Marker must be one of o + * . x _ | s d ^ v > < p h, or ''none''.');
  end
  edge = style.MarkerEdgeColor;
  face = style.MarkerFaceColor;
  if strcmp(edge, 'auto')
    edge = color;
  end
  if strcmp(face, 'auto')
    face = color;
  end
  extra = hollow && ~strcmp(face, 'none');
  if isfield(style, 'MarkerIndices')
    extra = true;
    marker = 'none';
  end
  pairs = {'Marker', marker, 'MarkerSize', scale * style.MarkerSize, 'MarkerEdgeColor', edge, 'MarkerFaceColor', face};
end
