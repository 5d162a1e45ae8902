function varargout = waitbar(fraction, varargin)
  % Accept a report of progress. No window is opened, since it would be saved as a figure.
  % h = waitbar(fraction, text) and waitbar(fraction, h, text). h is empty, and close, delete and set take it.
  % Example:
  %   h = waitbar(0, 'Working');
  %   waitbar(0.5, h);
  %   close(h);
  if ~isnumeric(fraction) || ~isscalar(fraction)
    error('graphics:value', 'waitbar: the first input must be a number from 0 to 1.');
  end
  varargout = repmat({gobjects(0, 0)}, 1, nargout);
end
