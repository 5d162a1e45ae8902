function varargout = unmkpp(pp)
  % Take a piecewise polynomial apart.
  % [breaks, coefs, pieces, order, dim] = unmkpp(pp)
  % Example:
  %   [breaks, coefs] = unmkpp(spline(0:3, [0, 1, 8, 27]));
  if ~isstruct(pp) || ~all(isfield(pp, {'breaks', 'coefs', 'pieces', 'order', 'dim'}))
    error('unmkpp:form', 'unmkpp: the input must be a piecewise polynomial from mkpp, spline or pchip.');
  end
  breaks = pp.breaks;
  coefs = pp.coefs;
  pieces = pp.pieces;
  order = pp.order;
  dim = pp.dim;
  varargout = {breaks, coefs, pieces, order, dim};
end
