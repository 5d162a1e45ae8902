function material(varargin)
  % Choose how the surfaces and patches of an axes reflect light.
  % material shiny, material dull, material metal, material default, material([ka kd ks n sc]), material(target, ...)
  % Example:
  %   surf(peaks(10));
  %   camlight();
  %   material('dull');
  [faces, args] = compat_faces_argument(varargin);
  kinds = {'shiny', [0.3 0.6 0.9 20 1]; 'dull', [0.3 0.8 0 10 1]; 'metal', [0.3 0.3 1 25 0.5]; ...
    'default', [0.3 0.6 0.9 10 1]};
  if numel(args) == 1 && isnumeric(args{1}) && any(numel(args{1}) == 3:5)
    values = args{1};
  elseif numel(args) == 1 && ~isnumeric(args{1}) && any(strcmpi(kinds(:, 1), char(args{1})))
    values = kinds{strcmpi(kinds(:, 1), char(args{1})), 2};
  else
    error('graphics:light', 'material takes ''shiny'', ''dull'', ''metal'', ''default'', or three to five numbers.');
  end
  names = {'AmbientStrength', 'DiffuseStrength', 'SpecularStrength', 'SpecularExponent', 'SpecularColorReflectance'};
  pairs = [names(1:numel(values)); num2cell(reshape(values, 1, []))];
  for k = 1:numel(faces)
    set(faces{k}, pairs{:});
  end
end
