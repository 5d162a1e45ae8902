function [argument, rest] = compat_tex_argument(text)
  % Split off the argument that text begins with: what lies in braces, a command, or one character.
  text = text(find(text ~= ' ', 1):end);
  last = min(1, numel(text));
  if last == 1 && text(1) == '{'
    bare = [true, text(1:end - 1) ~= '\'];
    last = find([cumsum(double(text == '{' & bare) - double(text == '}' & bare)), 0] == 0, 1);
    argument = text(2:last - 1);
  else
    if last == 1 && text(1) == '\'
      last = min(numel(text), max(2, find([~isletter(text(2:end)), true], 1)));
    end
    argument = text(1:last);
  end
  rest = text(last + 1:end);
end
