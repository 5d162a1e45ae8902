function [letters, styles, unknown] = compat_tex_parse(value, interpreter)
  % The characters that a text shows, and a row of style for each; styles is [] where there is no markup.
  % A style is [script bold italic size red green blue], with -1 for what the text's own font decides. script has a
  % digit in base 3 for each level: 1 for raised and 2 for lowered.
  % A text with an unknown command is shown as typed, as in MATLAB, and unknown is that command.
  typed = compat_text_lines(value);
  letters = typed;
  styles = [];
  unknown = '';
  latex = strcmp(interpreter, 'latex');
  special = typed == '\' | typed == '^' | typed == '_' | typed == '{' | (latex & (typed == '$' | typed == '~'));
  if strcmp(interpreter, 'none') || isempty(find(special, 1))
    return
  end
  [names, values] = compat_tex_symbols();
  letters = '';
  styles = zeros(0, 7);
  style = [0, -1, -1, -1, -1, -1, -1];
  outer = zeros(0, 7);
  script = 0;
  math = false;
  rest = typed;
  while ~isempty(rest)
    first = rest(1);
    taken = 1;
    shown = '';
    variable = false;
    if (first == '^' || first == '_') && numel(rest) > 1
      script = 1 + (first == '_');
    elseif first == '{'
      outer = [style; outer];
      if script > 0
        style(1) = 3 * style(1) + script;
        script = 0;
      end
    elseif first == '}' && ~isempty(outer)
      style = outer(1, :);
      outer = outer(2:end, :);
    elseif latex && (first == '$' || (first == '\' && numel(rest) > 1 && ~isempty(find(rest(2) == '()[]', 1))))
      taken = 1 + (first == '\' || strncmp(rest, '$$', 2));
      math = ~math;
    elseif first == '\' && numel(rest) > 1 && rest(2) < 128 && isletter(rest(2))
      % The longest known name counts, since MATLAB reads \mum as \mu and m.
      word = rest(2:find([~isletter(rest(2:end)) | rest(2:end) > 127, true], 1));
      unknown = ['\', word];
      found = find(strcmp(names, word), 1);
      while isempty(found) && numel(word) > 1 && ~latex
        word = word(1:end - 1);
        found = find(strcmp(names, word), 1);
      end
      if isempty(found)
        letters = typed;
        styles = [];
        return
      end
      unknown = '';
      shown = values{found};
      variable = math && style(3) < 0 && isscalar(shown) && shown >= 'α' && shown <= 'ϵ';
      rest = rest(numel(word) + 2:end);
      taken = double(strncmp(rest, ' ', 1) && (endsWith(word, {'shape', 'series', 'quad'}) ...
        || (latex && (isempty(shown) || (math && ~isempty(find(shown(1) == 'ΔδΣ∂∇', 1)))))));
      if isempty(shown)
        [rest, style] = compat_tex_command(word, rest(taken + 1:end), style);
        taken = 0;
      elseif math && strcmp(shown, word) && ~isempty(regexp(rest, '^\\(?!left|right|[,;:! ])', 'once'))
        % The name of a function stands apart from its argument, as in \sin\theta.
        shown = [shown, ' '];
      end
    elseif first == '\' && numel(rest) > 1
      taken = 2;
      shown = rest(2);
      if shown == '|'
        shown = '‖';
      elseif shown == ',' || shown == ';' || shown == ':'
        shown = ' ';
      elseif shown == '!'
        shown = '';
      elseif shown == '\' && latex
        shown = char(10);
      elseif shown == '0'
        shown = '∅';
      end
    elseif latex && first == '~'
      shown = ' ';
    else
      if script == 0
        taken = find([rest(2:end) == '\' | rest(2:end) == '^' | rest(2:end) == '_' | rest(2:end) == '{' ...
          | rest(2:end) == '}' | rest(2:end) == '$' | rest(2:end) == '~', true], 1);
      end
      shown = rest(1:taken);
      variable = math && style(3) < 0;
      if variable
        shown = strrep(shown, '-', '−');
      end
    end
    rest = rest(taken + 1:end);
    if ~isempty(shown)
      rows = style(ones(1, numel(shown)), :);
      if script > 0
        rows(:, 1) = 3 * style(1) + script;
        script = 0;
      end
      if strcmp(shown, '°') || strcmp(shown, '′')
        % These glyphs are raised already.
        rows(1) = floor(rows(1) / 3);
      elseif variable
        rows(find(isletter(shown)), 3) = 1;
      end
      letters = [letters, shown];
      styles = [styles; rows];
    end
  end
end
