function text = getReport(failure, varargin)
  % Describe a caught error as text.
  % text = getReport(failure) has the message and the calls that led to it.
  % text = getReport(failure, 'basic') has the message alone. 'hyperlinks' and its value may follow; there are none.
  % Example:
  %   getReport(MException('demo:range', 'too far'), 'basic')
  if ~isa(failure, 'MException')
    compat_stat_error('getReport', 'the input must be an MException.');
  end
  compat_stat_options('getReport', varargin(2:end), struct('hyperlinks', 'default'));
  text = failure.message;
  if nargin < 2 || strcmp(compat_stat_choice('getReport', 'a type', varargin{1}, {'basic', 'extended'}), 'extended')
    frames = failure.stack;
    for k = 1:numel(frames)
      text = [text, sprintf('\n\nError in %s (line %d)', frames(k).name, frames(k).line)];
    end
  end
end
