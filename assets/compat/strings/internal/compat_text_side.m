function [side, character] = compat_text_side(caller, args, side, character)
  % Read the side and the character that strip and pad may be given, in place of these defaults.
  if numel(args) == 2 || (numel(args) == 1 && numel(compat_text(caller, args{1})) ~= 1)
    side = validatestring(args{1}, {'left', 'right', 'both'}, caller);
    args = args(2:end);
  end
  if ~isempty(args)
    character = compat_text(caller, args{1});
    if numel(args) > 1 || numel(character) ~= 1
      error([caller, ':character'], [caller, ': the last input must be a single character.']);
    end
  end
end
