function out = compat_chart_outputs(wanted, varargin)
  % The outputs of a chart function, as varargout: none unless some are wanted, so that nothing is displayed.
  out = varargin(1:numel(varargin) * (wanted > 0));
end
