function tf = compat_stat_is_word(args, words)
  % Tell whether the first of args is text and, if words are given, one of them.
  tf = ~isempty(args) && (ischar(args{1}) || isstring(args{1}) && isscalar(args{1}));
  if tf && nargin > 1
    tf = any(strcmpi(char(args{1}), words));
  end
end
