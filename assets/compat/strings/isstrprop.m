function tf = isstrprop(text, category, varargin)
  % Tell which characters of a text are of a kind.
  % tf = isstrprop(text, category), and with the pair 'ForceCellOutput'.
  % category is 'alpha', 'alphanum', 'cntrl', 'digit', 'graphic', 'lower', 'print', 'punct', 'upper', 'wspace'
  % or 'xdigit'. A cell array, or several strings, give a cell array.
  % Example:
  %   isstrprop('ab 12', 'digit')
  category = validatestring(category, {'alpha', 'alphanum', 'cntrl', 'digit', 'graphic', 'lower', 'print', ...
                                       'punct', 'upper', 'wspace', 'xdigit'}, 'isstrprop');
  asCell = iscell(text) || (isstring(text) && ~isscalar(text));
  if ~isempty(varargin)
    narginchk(4, 4);
    validatestring(varargin{1}, {'ForceCellOutput'}, 'isstrprop');
    asCell = asCell || varargin{2};
  end
  if isstring(text)
    tf = compat_texts('isstrprop', text);
  elseif iscell(text)
    tf = text;
  else
    tf = {text};
  end
  tf = compat_apply(@compat_text_kind, tf, {category});
  if ~asCell
    tf = tf{1};
  end
end
