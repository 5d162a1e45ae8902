function nmcp_save(fig, base, kind)
  file = [base, '.', kind];
  if ~nmcp_octave()
    saveas(fig, file);
    return
  end
  % print would leave the figure changed, and needs Ghostscript for some kinds.
  position = get(fig, 'Position');
  switch kind
    case 'png'
      terminal = sprintf('pngcairo enhanced size %d,%d fontscale 1.5 linewidth 2.5 dashlength 2', round(2 * position(3:4)));
    case 'svg'
      terminal = sprintf('svg enhanced size %d,%d', round(position(3:4)));
    otherwise
      terminal = sprintf('pdfcairo enhanced size %fin,%fin', position(3:4) / 96);
  end
  for key = findall(fig, 'Tag', 'legend')'
    % cla leaves a legend's entries behind, for the drawing to fail on.
    for entry = get(key, 'Children')'
      if ~all(ishghandle(getappdata(entry, 'handle')))
        delete(entry);
      end
    end
  end
  % Left to itself gnuplot picks its own margins, and a pixel could not be traced to its data.
  loose = findall(fig, 'Type', 'axes', 'PositionConstraint', 'outerposition', 'View', [0 90]);
  current = get(0, 'CurrentFigure');
  restore = onCleanup(@() nmcp_put_back(loose, current));
  set(loose, 'PositionConstraint', 'innerposition');
  set(0, 'CurrentFigure', fig);
  drawnow(terminal, file);
end

function nmcp_put_back(loose, current)
  set(loose, 'PositionConstraint', 'outerposition');
  set(0, 'CurrentFigure', current);
end
