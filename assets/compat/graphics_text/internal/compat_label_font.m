function compat_label_font(h, ax, owner)
  % Let a label follow the font and the colour of its axes, whose state is owner, in all that the user has not set.
  state = compat_state(h);
  factors = struct('TitleFontSizeMultiplier', 1.1, 'LabelFontSizeMultiplier', 1.1, 'TitleFontWeight', 'bold', ...
    'SubtitleFontWeight', 'normal');
  if isfield(owner, 'added')
    for name = fieldnames(factors)'
      if isfield(owner.added, name{1})
        factors.(name{1}) = owner.added.(name{1});
      end
    end
  end
  wanted = [compat_font(ax), {'Color', [0, 0, 0]}];
  wanted{4} = get(ax, 'FontSize', 'native');
  if strcmp(state.role, 'Title')
    wanted([4, 6]) = {wanted{4} * factors.TitleFontSizeMultiplier, factors.TitleFontWeight};
  elseif strcmp(state.role, 'Subtitle')
    wanted([4, 6]) = {wanted{4} * factors.TitleFontSizeMultiplier / 1.1, factors.SubtitleFontWeight};
  else
    [~, wanted] = compat_ruler_looks(owner, state.role(1), wanted);
    wanted([4, 10]) = {wanted{4} * factors.LabelFontSizeMultiplier, get(ax, [state.role(1), 'Color'], 'native')};
  end
  if strcmpi(wanted{2}, 'Symbol')
    % Scripts choose it to get Greek tick labels, and it would turn a label's words to Greek too.
    wanted{2} = 'helvetica';
  end
  if ~isfield(state, 'inherited')
    set(h, 'native', wanted{:});
  elseif strcmp(jsonencode(wanted), jsonencode(state.inherited))
    return
  else
    for k = 1:2:numel(wanted)
      if isequal(get(h, wanted{k}, 'native'), state.inherited{k + 1})
        set(h, 'native', wanted{k:k + 1});
      end
    end
  end
  state.inherited = wanted;
  compat_state(h, state);
end
