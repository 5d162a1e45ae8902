function stop = odeplot(t, y, flag, varargin)
  % Plot a solution as an ODE solver finds it.
  % Give it as an option: odeset('OutputFcn', @odeplot).
  % Example:
  %   [t, y] = ode23(@(s, u) -u, [0, 1], 1, odeset('OutputFcn', @odeplot));
  stop = false;
  if strcmp(flag, 'init')
    curves = plot([t(1); t(1)], [y(:), y(:)].', '-o');
    set(gca(), 'UserData', curves);
  elseif isempty(flag)
    curves = get(gca(), 'UserData');
    for k = 1:numel(curves)
      times = [reshape(get(curves(k), 'XData'), 1, []), t];
      values = [reshape(get(curves(k), 'YData'), 1, []), y(k, :)];
      set(curves(k), 'XData', times, 'YData', values);
    end
  end
end
