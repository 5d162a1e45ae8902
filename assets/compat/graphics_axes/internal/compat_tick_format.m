function results = compat_tick_format(caller, letter, args)
  % The work of xtickformat and its kin.
  [ax, args] = compat_target(args);
  results = {};
  if ~isempty(args) && (numel(args) > 1 || ~(ischar(args{1}) || isa(args{1}, 'string')))
    error('graphics:value', '%s', [caller, ': the format must be text, such as ''%.2f''.']);
  end
  for k = 1:numel(ax)
    one = ax(k);
    if letter == 'Y'
      one = compat_side(one);
    end
    ruler = compat_ruler_object(one, letter);
    if isempty(args)
      results = {get(ruler, 'TickLabelFormat')};
    else
      set(ruler, 'TickLabelFormat', regexprep(char(args{1}), '^auto$', ''));
    end
  end
end
