function [parts, p] = compat_shape_compassplot(p, scene)
  % The parts of compassplot: for each arrow its shaft, then its head.
  parts = {};
  if numel(p.ThetaData) == numel(p.RData)
    parts = {compat_line_part(repmat([0; 0; 0.08; 0; -0.08], 1, numel(p.RData)) + ones(5, 1) * p.ThetaData(:)', ...
      [0; 1; 0.85; 1; 0.85] * p.RData(:)', [], p.Color, p)};
  end
end
