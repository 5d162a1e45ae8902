function nmcp_capture(mark, folder)
  % Saves each figure that differs from when it was last saved, and sends for
  % every open figure its number, its state and a detail.
  persistent known
  figures = get(groot(), 'Children');
  current = get(groot(), 'CurrentFigure');
  seen = struct();
  for k = 1:numel(figures)
    number = sprintf('%d', get(figures(k), 'Number'));
    key = ['figure', number];
    base = [folder, '/', key];
    try
      if isempty(get(figures(k), 'Children'))
        nmcp_emit(mark, {number, 'blank', ''});
      elseif isfield(known, key) && isequaln(known.(key), nmcp_fingerprint(figures(k)))
        seen.(key) = known.(key);
        nmcp_emit(mark, {number, 'same', ''});
      else
        nmcp_save(figures(k), base, 'png');
        seen.(key) = nmcp_fingerprint(figures(k));
        states = {'saved', 'current'};
        nmcp_emit(mark, {number, states{1 + isequal(figures(k), current)}, describe(figures(k), base)});
      end
    catch failure
      nmcp_emit(mark, {number, 'failed', failure.message});
    end
  end
  known = seen;
end

function problem = describe(fig, base)
  problem = '';
  try
    nmcp_scene(fig, base);
  catch failure
    problem = failure.message;
  end
end
