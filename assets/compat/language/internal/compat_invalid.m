function compat_invalid(context, reason, expectation)
  % Raise the error of validatestring or validateattributes.
  % context holds their last inputs: a position, or a function's name, a variable's name and a position.
  caller = '';
  subject = 'input';
  if ~isempty(context) && isnumeric(context{end})
    subject = sprintf('input number %d', context{end});
    if numel(context) == 3 && ~isempty(char(context{2}))
      subject = [subject, ', ', char(context{2}), ','];
    end
  elseif numel(context) > 1 && ~isempty(char(context{2}))
    subject = char(context{2});
  end
  if ~isempty(context) && ~isnumeric(context{1})
    caller = char(context{1});
  end
  message = ['Expected ', subject, ' ', expectation, '.'];
  if isvarname(caller)
    error(struct('identifier', ['MATLAB:', caller, ':', reason], 'message', [caller, ': ', message]));
  end
  error(struct('identifier', ['MATLAB:', reason], 'message', message));
end
