function pdf = compat_crop_pdf(pdf, part, inches)
  % Make the page of Nelson's PDF a part [left bottom width height] of the figure, in fractions of it, and this many inches.
  % Nelson enlarges a figure to fill a printer's page. An update at the end replaces that page with one that first undoes this.
  text = char(pdf .* (pdf < 128) + 32 * (pdf == 0 | pdf >= 128));
  at = strfind(text, ['/Type /Page', char(10)]);
  page = regexp(text(at(1) - 30:min(numel(text), at(1) + 200)), '(\d+) 0 obj\s*<<\s*/Type /Page\s+(/Parent \d+ 0 R)\s+/Contents (\d+) 0 R\s+(/Resources \d+ 0 R)', 'tokens', 'once');
  trailer = regexp(text(end - 300:end), 'trailer\s*<<\s*/Size (\d+)([^$]*)>>\s*startxref\s*(\d+)', 'tokens', 'once');
  if isempty(page) || isempty(trailer)
    error('graphics:pdf', 'This Nelson''s PDF cannot be cropped. Use saveas, or another format.');
  end
  box = compat_figure_on_page(pdf, text, page{3});
  box = [box(1:2) + part(1:2) .* box(3:4), part(3:4) .* box(3:4)];
  scale = 72 * inches ./ box(3:4);
  matrix = sprintf('%.8f 0 0 %.8f %.6f %.6f cm\n', scale(1), scale(2), -box(1) * scale(1), -box(2) * scale(2));
  added = str2double(trailer{1});
  first = sprintf('%s 0 obj\n<< /Type /Page %s /Contents [%d 0 R %s 0 R] %s /MediaBox [0 0 %.4f %.4f] >>\nendobj\n', ...
    page{1}, page{2}, added, page{3}, page{4}, 72 * inches(1), 72 * inches(2));
  second = sprintf('%d 0 obj\n<< /Length %d >>\nstream\n%s\nendstream\nendobj\n', added, numel(matrix), matrix);
  places = numel(pdf) + cumsum([0, numel(first), numel(second)]);
  ending = sprintf(['xref\n0 1\n0000000000 65535 f \n%s 1\n%010d 00000 n \n%d 1\n%010d 00000 n \n', ...
    'trailer\n<<\n/Size %d%s/Prev %s\n>>\nstartxref\n%d\n'], page{1}, places(1), added, places(2), added + 1, trailer{2}, trailer{3}, places(3));
  pdf = [pdf, double([first, second, ending, '%%EOF', char(10)])];
end

function box = compat_figure_on_page(pdf, text, contents)
  % Read it from the start of the page's contents, since the paper and its margins depend on the machine.
  object = strfind(text, [char(10), contents, ' 0 obj']);
  stream = strfind(text(object(1):object(1) + 200), ['stream', char(10)]);
  start = compat_inflate_start(pdf(object(1) + stream(1) + 6:end), 500);
  [sides, at] = regexp(start, '\s0 0 (\S+) (\S+) re\s', 'tokens', 'start', 'once');
  matrices = regexp(start(1:at), '(\S+) 0 0 (\S+) (\S+) (\S+) cm\s', 'tokens');
  page = str2double(matrices{1});
  painter = str2double(matrices{end});
  sides = abs(page(1:2) .* painter(1:2)) .* str2double(sides);
  box = [page(1:2) .* painter(3:4) + page(3:4) - [0, sides(2)], sides];
end
