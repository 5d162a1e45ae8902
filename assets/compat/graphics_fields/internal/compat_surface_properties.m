function values = compat_surface_properties(varargin)
  % The properties of a surface with their first values, and then the pairs given.
  values = compat_face_properties('XDataMode', 'auto', 'YDataMode', 'auto', 'CDataMode', 'auto', 'AlphaData', 1, ...
    'MeshStyle', 'both', 'XDataSource', '', 'YDataSource', '', 'ZDataSource', '', 'CDataSource', '', varargin{:});
end
