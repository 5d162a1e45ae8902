function [text, unknown] = compat_plain_text(value, interpreter)
  % What a text reads as in plain Unicode, with newlines between its lines. interpreter is tex unless given.
  % A script for which Unicode has no letters keeps its mark, as in C_A and e^(-t/τ).
  % unknown is the command that could not be read, if there is one.
  if nargin < 2
    interpreter = 'tex';
  end
  [text, styles, unknown] = compat_tex_parse(value, interpreter);
  if isempty(styles)
    return
  end
  text = strrep(text, '−', '-');
  alphabets = {['0123456789+-=()niT'; '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀ'], ['0123456789+-=()aehijklmnoprstuvx'; ...
    '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ']};
  marks = '^_';
  scripts = styles(:, 1)';
  while ~isempty(find(scripts, 1))
    [script, first] = max(scripts);
    last = first - 2 + find([scripts(first:end), 0] ~= script, 1);
    kind = script - 3 * floor(script / 3);
    part = text(first:last);
    for k = 1:numel(part)
      found = find(alphabets{kind}(1, :) == part(k), 1);
      if isempty(found)
        part = text(first:last);
        if numel(part) > 1 && (kind == 1 || ~all(isletter(part)))
          part = ['(', part, ')'];
        end
        part = [marks(kind), part];
        break
      end
      part(k) = alphabets{kind}(2, found);
    end
    text = [text(1:first - 1), part, text(last + 1:end)];
    scripts = [scripts(1:first - 1), floor(script / 3) * ones(1, numel(part)), scripts(last + 1:end)];
  end
end
