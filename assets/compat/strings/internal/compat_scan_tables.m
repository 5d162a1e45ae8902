function scan = compat_scan_tables(text, options)
  % Index a text for compat_scan_step, so that a step from any number of places is a few look-ups.
  % Each table is a row that gives, for each place, the place after something that starts there or lies ahead.
  scan = struct('options', options, 'stop', numel(text) + 1);
  codes = [double(text), -1, -1];
  places = 1:numel(codes);
  scan.codes = codes;
  scan.isEnd = compat_text_among(codes, options.EndOfLine) | codes < 0;
  scan.lineEnd = compat_scan_next(scan.isEnd, scan.stop);
  scan.afterEnd = places + (scan.isEnd & codes >= 0);
  pairs = find(codes(1:end - 1) == 13 & codes(2:end) == 10 & scan.isEnd(1:end - 1));
  scan.afterEnd(pairs) = pairs + 2;
  scan.afterDelimiter = compat_scan_after(codes, options.Delimiter);
  scan.afterDelimiter(scan.isEnd) = places(scan.isEnd);
  scan.isDelimiter = scan.afterDelimiter > places;
  white = compat_text_among(codes, options.Whitespace) & ~scan.isDelimiter & ~scan.isEnd;
  scan.solid = compat_scan_next(~white, scan.stop);
  scan.record = compat_scan_next(~white & ~scan.isEnd, scan.stop);
  scan.field = compat_scan_next(~white & ~scan.isDelimiter, scan.stop);
  scan.isGap = scan.isEnd | scan.isDelimiter | (white & isempty(options.Delimiter));
  scan.gap = compat_scan_next(scan.isGap, scan.stop);
  scan.nonDigit = compat_scan_next(codes < 48 | codes > 57, scan.stop);
  scan.afterBlank = compat_scan_after(codes, options.TreatAsEmpty);
  scan.afterWord = compat_scan_after(codes + 32 * (codes >= 65 & codes <= 90), {'infinity', 'inf', 'nan'});
  if ~isempty(options.CommentStyle)
    scan = compat_scan_tables_comments(scan, options.CommentStyle);
  end
end

function scan = compat_scan_tables_comments(scan, marks)
  % A comment counts as white space where a field could start.
  places = 1:numel(scan.codes);
  opened = compat_scan_after(scan.codes, marks(1));
  starts = opened > places;
  after = places;
  after(starts) = scan.lineEnd(starts);
  if numel(marks) > 1
    closed = compat_scan_after(scan.codes, marks(2));
    closing = compat_scan_next(closed > places, scan.stop);
    after(starts) = closed(closing(opened(starts)));
  end
  for name = {'solid', 'record', 'field'}
    jump = after(scan.(name{1}));
    while any(jump(jump) ~= jump)
      jump = jump(jump);
    end
    scan.(name{1}) = jump;
  end
end
