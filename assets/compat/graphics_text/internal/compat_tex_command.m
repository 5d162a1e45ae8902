function [rest, style] = compat_tex_command(name, rest, style)
  % Carry out a TeX command that is not a symbol, on the text after it and on the style (see compat_tex_parse).
  switch name
    case {'bf', 'bfseries', 'boldmath'}
      style(2) = 1;
    case {'it', 'sl', 'em', 'itshape', 'slshape'}
      style(3) = 1;
    case 'upshape'
      style(3) = 0;
    case 'rm'
      style(2:3) = 0;
    case {'mathbf', 'textbf', 'boldsymbol', 'bm', 'pmb', 'mathit', 'textit', 'textsl', 'emph', 'mathrm', 'textrm', ...
        'text', 'mbox', 'operatorname', 'mathsf', 'textsf', 'mathtt', 'texttt', 'textnormal'}
      [argument, rest] = compat_tex_argument(rest);
      font = '\upshape ';
      if any(name == 'b') && ~strcmp(name, 'mbox')
        font = '\upshape\bfseries ';
      elseif any(strcmp(name, {'mathit', 'textit', 'textsl', 'emph'}))
        font = '\itshape ';
      end
      rest = ['{', font, argument, '}', rest];
    case {'mathbb', 'mathcal', 'mathscr'}
      [argument, rest] = compat_tex_argument(rest);
      letters = ['BEFHILMR'; 'ℬℰℱℋℐℒℳℛ'];
      if strcmp(name, 'mathbb')
        letters = ['CHNPQRZ'; 'ℂℍℕℙℚℝℤ'];
      end
      for k = 1:size(letters, 2)
        argument(argument == letters(1, k)) = letters(2, k);
      end
      rest = ['{', argument, '}', rest];
    case 'fontsize'
      [argument, rest] = compat_tex_argument(rest);
      points = str2double(argument);
      if points > 0
        style(4) = points;
      end
    case 'color'
      numbers = strncmpi(rest, '[rgb]', 5);
      [argument, rest] = compat_tex_argument(rest(1 + 5 * numbers:end));
      more = struct('gray', [0.5 0.5 0.5], 'darkgreen', [0 0.5 0], 'orange', [1 0.5 0], 'lightblue', [0.7 0.85 1]);
      if numbers
        argument(argument == ',') = ' ';
        style(5:7) = compat_color(sscanf(argument, '%f'));
      elseif isfield(more, lower(argument))
        style(5:7) = more.(lower(argument));
      else
        style(5:7) = compat_color(argument);
      end
    case 'textcolor'
      last = find([rest, '}'] == '}', 1);
      [argument, after] = compat_tex_argument(rest(last + 1:end));
      rest = ['{\color', rest(1:min(last, end)), argument, '}', after];
    case 'fontname'
      [argument, rest] = compat_tex_argument(rest);
    case 'hspace'
      [argument, rest] = compat_tex_argument(rest);
      rest = ['\quad ', rest];
    case 'textsuperscript'
      rest = ['^', rest];
    case 'textsubscript'
      rest = ['_', rest];
    case {'frac', 'dfrac', 'tfrac'}
      [above, rest] = compat_tex_argument(rest);
      [below, rest] = compat_tex_argument(rest);
      fraction = [compat_tex_term(above, false), '/', compat_tex_term(below, true)];
      if ~isempty(regexp(rest, '^ *([A-Za-z0-9(]|\\(?!right|quad|approx|le|ge|times|cdot|pm)[A-Za-z])', 'once'))
        % Or the factor that follows would seem to lie under the line.
        fraction = ['(', fraction, ')'];
      end
      rest = ['{', fraction, '}', rest];
    case 'binom'
      [above, rest] = compat_tex_argument(rest);
      [below, rest] = compat_tex_argument(rest);
      rest = ['{C(', above, ', ', below, ')}', rest];
    case 'begin'
      rest = compat_tex_rows(rest);
    case 'sqrt'
      degree = regexp(rest, '^\[[^\]]*\]', 'match', 'once');
      [argument, rest] = compat_tex_argument(rest(numel(degree) + 1:end));
      rest = ['{^{', degree(2:end - 1), '}√', compat_tex_term(argument, true), '}', rest];
    case {'hat', 'widehat', 'bar', 'overline', 'tilde', 'widetilde', 'dot', 'ddot', 'vec', 'overrightarrow'}
      marks = struct('hat', 770, 'widehat', 770, 'bar', 772, 'overline', 773, 'tilde', 771, 'widetilde', 771, ...
        'dot', 775, 'ddot', 776, 'vec', 8407, 'overrightarrow', 8407);
      [argument, rest] = compat_tex_argument(rest);
      last = find([argument == '_' | argument == '^', true], 1) - 1;
      rest = ['{', argument(1:last), char(marks.(name)), argument(last + 1:end), '}', rest];
    case {'left', 'right'}
      rest = rest(1 + strncmp(rest, '.', 1):end);
  end
end
