function varargout = size(T, varargin)
  % The numbers of rows and of variables.
  inner = struct(T);
  names = inner.Properties.VariableNames;
  sizes = [numel(inner.Properties.RowNames), numel(names)];
  if ~isempty(names)
    sizes(1) = size(inner.data.(names{1}), 1);
  end
  varargout = compat_size_outputs(sizes, varargin, nargout);
end
