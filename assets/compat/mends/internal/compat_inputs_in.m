function [inputs, at] = compat_inputs_in(text, first)
  % Split the inputs of a call, which start at text(first), and find its closing parenthesis.
  inputs = {};
  depth = 0;
  quote = ' ';
  for at = first:numel(text)
    c = text(at);
    if quote ~= ' '
      if c == quote
        quote = ' ';
      end
    elseif c == '"' || c == '''' && isempty(regexp(text(at - 1), '[\w)\]}.]', 'once'))
      quote = c;
    elseif depth == 0 && (c == ',' || c == ')')
      inputs{end + 1} = strtrim(text(first:at - 1));
      first = at + 1;
      if c == ')'
        return
      end
    else
      depth = depth + any(c == '([{') - any(c == ')]}');
    end
  end
end
