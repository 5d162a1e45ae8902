function varargout = xcov(x, varargin)
  % Return the cross-covariance of signals: xcorr, after their means are removed.
  % [c, lags] = xcov(x, y), xcov(x), xcov(..., maxlag), xcov(..., scale)
  % Example:
  %   c = xcov([1, 2, 4, 3], 'coeff');
  args = varargin;
  if ~isempty(args) && isnumeric(args{1}) && numel(args{1}) > 1
    args{1} = args{1} - mean(args{1});
  end
  [c, lags] = xcorr(x - mean(x), args{:});
  varargout = {c, lags};
end
