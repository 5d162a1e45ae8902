function [looks, font] = compat_ruler_looks(state, letter, font)
  % The font properties and the TickLabelColor that were set on the axis 'X', 'Y' or 'Z' alone, as in ax.XAxis.FontSize.
  % font, the pairs of the axes, comes back with those in force.
  looks = struct();
  if nargin < 3
    font = {};
  end
  if isfield(state, letter) && isfield(state.(letter), 'looks')
    looks = state.(letter).looks;
    for k = 1:2:min(7, numel(font))
      if isfield(looks, font{k})
        font{k + 1} = looks.(font{k});
      end
    end
  end
end
