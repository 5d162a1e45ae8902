function grid(varargin)
  % Show or hide the grid of an axes.
  % grid('on'), grid('off'), grid to change over, or grid('minor') to do so for the minor grid, each with axes first
  % Example:
  %   plot(1:3);
  %   grid('on');
  %   grid('minor');
  [ax, args] = compat_target(varargin);
  switches = {'on', 'off'};
  for k = 1:numel(ax)
    if isempty(args)
      word = switches{1 + strcmp(get(ax(k), 'XGrid', 'native'), 'on')};
    else
      word = compat_word('grid', args{1}, {'on', 'off', 'minor'});
    end
    state = compat_state(ax(k));
    if isfield(state, 'properties') && isfield(state.properties, 'RGrid')
      if ~strcmp(word, 'minor')
        set(ax(k), 'RGrid', word, 'ThetaGrid', word);
      end
      continue
    elseif strcmp(word, 'minor')
      minor = switches{1 + strcmp(get(ax(k), 'XMinorGrid'), 'on')};
      if numel(args) > 1
        minor = compat_word('grid', args{2}, switches);
      end
      state.added.XMinorGrid = minor;
      state.added.YMinorGrid = minor;
      compat_state(ax(k), state);
      continue
    end
    set(ax(k), 'native', 'XGrid', word, 'YGrid', word, 'ZGrid', word);
    if strcmp(word, 'off') && isfield(state, 'added') && isfield(state.added, 'XMinorGrid')
      compat_on_left(ax(k), 'set', {'XMinorGrid', 'off', 'YMinorGrid', 'off'});
    end
  end
end
