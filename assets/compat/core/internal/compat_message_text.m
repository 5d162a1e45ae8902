function text = compat_message_text(caller, format, values)
  % Format the message that follows an identifier.
  text = char(format);
  if ~isempty(values)
    compat_used(caller);
    text = sprintf(text, values{:});
  elseif ~isempty(regexp(text, '\\|%%', 'once')) && ~compat_message_is_finished()
    compat_used(caller);
    % With no values, a lone percent sign can only be meant as itself.
    text = sprintf(regexprep(text, '%%?', '%%'));
  end
end

function finished = compat_message_is_finished()
  % Nelson's library and this layer pass finished messages, in which a backslash may be part of a path.
  frames = dbstack('-completenames');
  names = {frames.name};
  raiser = find(strcmp(names, 'error') | strcmp(names, 'warning') | strcmp(names, 'assert') ...
                | strcmp(names, 'MException'), 1);
  finished = ~isempty(raiser) && raiser < numel(frames) ...
             && startsWith(frames(raiser + 1).file, {[nelsonroot(), '/modules/'], [fileparts(frames(1).file), '/']});
end
