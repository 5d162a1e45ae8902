function steps = compat_scan_format(template)
  % Split a format of textscan into a cell of steps.
  % A step's kind is a conversion's letter, '[' for a set, 'l' for literal text or 'e' for a line end.
  template = compat_text_unescape(template);
  steps = {};
  while ~isempty(template)
    step = struct('kind', 'l', 'kept', false, 'width', Inf, 'decimals', Inf, 'class', 'char', 'text', '');
    used = find([template == '%' | template <= ' ', true], 1) - 1;
    step.text = template(1:used);
    if strncmp(template, '%%', 2)
      step.text = '%';
      used = 2;
    elseif template(1) == '%'
      [step, used] = compat_scan_format_conversion(step, template);
    elseif used == 0
      step.kind = 'e';
      used = 1;
    end
    if step.kind ~= 'e' || template(1) == 10
      steps{end + 1} = step;
    end
    template = template(used + 1:end);
  end
end

function [step, used] = compat_scan_format_conversion(step, template)
  whole = regexp(template, '^%\*?\d*(\.\d+)?([du](8|16|32|64)?|f(32|64)?|[nsqc]|\[\^?.[^\]]*\])', 'match', 'once');
  if isempty(whole)
    error('textscan:format', ['textscan: the conversion "', strtok(template(2:end)), '" is not supported. ', ...
                              'Read the field as text, and convert it afterwards.']);
  end
  used = numel(whole);
  step.kept = whole(2) ~= '*';
  letter = find(whole > '9', 1);
  step.kind = whole(letter);
  [width, decimals] = strtok(['0', whole(3 - step.kept:letter - 1)], '.');
  if numel(width) > 1
    step.width = str2double(width);
  elseif step.kind == 'c'
    step.width = 1;
  end
  if ~isempty(decimals)
    step.decimals = str2double(decimals(2:end));
  end
  suffix = whole(letter + 1:end);
  if any(step.kind == 'du')
    step.class = [repmat('u', 1, double(step.kind == 'u')), 'int', suffix, repmat('32', 1, double(isempty(suffix)))];
    step.kind = 'f';
  elseif any(step.kind == 'fn')
    classes = {'double', 'single'};
    step.class = classes{1 + strcmp(suffix, '32')};
    step.kind = 'f';
  elseif step.kind == '['
    step.text = suffix(1:end - 1);
  end
end
