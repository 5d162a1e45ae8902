function [columns, used] = compat_scan(text, template, limit, options)
  % Do the work of textscan on a character row, and give the number of characters that it read.
  % A loop over the records would be slow. So the format is tried at once from every place where a record may start,
  % and the records are the chain that leads from the first of those places.
  scan = compat_scan_tables(text, options);
  start = 1;
  for k = 1:min(options.HeaderLines, scan.stop)
    start = scan.afterEnd(scan.lineEnd(start));
  end
  steps = compat_scan_format(template);
  if isempty(steps)
    steps = compat_scan_format(repmat('%f', 1, compat_scan_count(scan, scan.record(start))));
  end
  starts = compat_scan_starts(scan, steps, scan.record(start), limit);
  [ends, done, firsts, lasts] = compat_scan_records(scan, steps, starts);
  used = start - 1;
  if ~isempty(starts)
    used = scan.solid(ends(end)) - 1;
    if done(end) == numel(steps)
      used = scan.afterEnd(used + 1) - 1;
    elseif used + 1 < scan.stop
      compat_scan_failure(scan, used + 1, numel(starts), done(end) + 1);
    end
  end
  if numel(starts) < limit && scan.record(used + 1) == scan.stop
    used = numel(text);
  end
  columns = cell(1, 0);
  for k = 1:numel(steps)
    if steps{k}.kept
      column = compat_scan_column(text, steps{k}, firsts{k}(done >= k), lasts{k}(done >= k), options);
      if options.CollectOutput && ~isempty(columns) && strcmp(class(column), class(columns{end}))
        lacking = zeros(1, size(columns{end}, 1) - size(column, 1));
        columns{end} = [columns{end}, [column; compat_scan_column(text, steps{k}, lacking + 1, lacking, options)]];
      else
        columns{end + 1} = column;
      end
    end
  end
end

function count = compat_scan_count(scan, at)
  step = struct('kind', 's', 'width', Inf);
  count = 0;
  while count == 0 || ~scan.isEnd(scan.solid(at))
    at = compat_scan_step(scan, step, at, '');
    count = count + 1;
  end
end

function starts = compat_scan_starts(scan, steps, start, limit)
  starts = zeros(1, 0);
  if start >= scan.stop || limit == 0
    return
  end
  guesses = scan.record(scan.isEnd);
  for attempt = 1:3
    tried = false(size(scan.codes));
    tried([start, guesses]) = true;
    tried([1:start - 1, scan.stop]) = false;
    places = find(tried);
    [ends, done] = compat_scan_records(scan, steps, places);
    ends = scan.record(ends);
    ends(done < numel(steps) | ends <= places) = scan.stop;
    number = repmat(numel(places) + 1, size(tried));
    number(places) = 1:numel(places);
    path = reshape(compat_chain([number(ends), numel(places) + 1], 1), 1, []);
    if ends(path(end)) == scan.stop || numel(path) >= limit
      break
    end
    % A record ended inside a line: try the start of every field, and after that every place.
    guesses = 1:scan.stop;
    if attempt == 1
      guesses = scan.record(scan.afterDelimiter(scan.isGap));
    end
  end
  count = min(limit, numel(path));
  starts = places(path(1:count));
end

function [at, done, firsts, lasts] = compat_scan_records(scan, steps, at)
  % done counts the steps that fit from each place, and at moves past them.
  done = zeros(size(at));
  firsts = repmat({done}, size(steps));
  lasts = firsts;
  if isempty(at)
    return
  end
  if scan.options.MultipleDelimsAsOne
    at = scan.field(at);
  end
  for k = 1:numel(steps)
    following = '';
    if k < numel(steps) && steps{k + 1}.kind == 'l'
      following = steps{k + 1}.text;
    end
    [next, first, last, ok] = compat_scan_step(scan, steps{k}, at, following);
    firsts{k} = first;
    lasts{k} = last;
    ok = ok & done == k - 1;
    at(ok) = next(ok);
    done(ok) = k;
  end
end

function compat_scan_failure(scan, at, record, field)
  if at > 1 && any(scan.codes(at) == double('ij')) && scan.nonDigit(at - 1) == at && scan.isGap(at + 1)
    error('textscan:complex', 'textscan: complex numbers are not supported. Read them as text, and use str2double.');
  elseif ~scan.options.ReturnOnError
    error('textscan:mismatch', sprintf('textscan: field %d of record %d does not fit the format.', field, record));
  end
end

function column = compat_scan_column(text, step, first, last, options)
  if step.kind == 'f'
    column = compat_scan_numbers(text, step.class, first, last, options.EmptyValue);
    return
  end
  column = reshape(compat_text_cut(text, first, last), [], 1);
  coded = compat_scan_holding(text > 127 & options.bytes, first, last);
  if ~isempty(coded)
    column(coded) = cellfun(@(field) native2unicode(uint8(field), 'UTF-8'), column(coded), 'UniformOutput', false);
  end
  quoted = compat_scan_holding(text == '"' & step.kind == 'q', first, last);
  if ~isempty(quoted)
    column(quoted) = regexprep(column(quoted), '""', '"');
  end
  if step.kind == 'c'
    column = char(column);
  elseif strcmp(options.TextType, 'string')
    column = string(column);
  end
end

function fields = compat_scan_holding(marked, first, last)
  fields = zeros(1, 0);
  if any(marked)
    counts = cumsum([0, double(marked)]);
    fields = reshape(find(counts(last + 1) > counts(first)), 1, []);
  end
end

function column = compat_scan_numbers(text, kind, first, last, emptyValue)
  column = repmat(double(emptyValue), numel(first), 1);
  filled = last >= first;
  if any(filled)
    % Each field is taken with one character more, which becomes the space after it.
    lengths = last(filled) - first(filled) + 2;
    offsets = first(filled) - cumsum(lengths) + lengths - 1;
    text = [text, ' '];
    digits = lower(text(reshape(offsets(compat_runs(lengths)), 1, []) + (1:sum(lengths))));
    digits(cumsum(lengths)) = ' ';
    digits(digits == 'd') = 'e';
    % The time of sscanf grows with the square of the text's length, so it gets 100 numbers at a time.
    ends = cumsum(lengths);
    ends = [ends(100:100:end - 1), ends(end)];
    blocks = compat_text_cut(digits, [1, ends(1:end - 1) + 1], ends);
    blocks = cellfun(@sscanf, blocks, repmat({'%lf'}, size(blocks)), 'UniformOutput', false);
    column(filled) = vertcat(blocks{:});
  end
  if any(strcmp(kind, {'int64', 'uint64'})) && any(abs(column) >= flintmax())
    error('textscan:large', 'textscan: whole numbers above flintmax are not supported. Read them as text.');
  end
  column = cast(column, kind);
end
