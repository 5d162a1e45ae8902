function exportgraphics(h, file, varargin)
  % Save the figure that holds an object as a picture.
  % exportgraphics(h, file) takes the format from the extension: png, jpg, gif, tif, svg or pdf.
  % Resolution, ContentType, BackgroundColor and the other options are skipped, with a notice.
  % Example:
  %   plot(1:3);
  %   file = [tempname(), '.png'];
  %   exportgraphics(gcf(), file);
  %   delete(file);
  [rest, options] = compat_pairs(varargin, {'Resolution', 'ContentType', 'BackgroundColor', 'Colorspace', 'Append', ...
    'Width', 'Height', 'Padding', 'Units', 'PreserveAspectRatio'});
  if ~isempty(rest) || (isfield(options, 'Append') && options.Append)
    error('graphics:option', 'exportgraphics: an option is unknown, or is Append, which is not supported.');
  elseif ~isempty(varargin)
    compat_notice('exportgraphics: the options were skipped, and the whole figure was saved as it is shown.');
  end
  saveas(h, file);
end
