function clearpoints(h)
  % Remove all the points of an animated line.
  % Example:
  %   clearpoints(animatedline(1:3, [2 1 4]));
  compat_animated_state('clearpoints', h);
  set(h, 'XData', [], 'YData', [], 'ZData', []);
end
