function grid = compat_split_fields(text, delimiters, collapse)
  % Cut delimited text into fields, as RFC 4180 describes. text is a column that ends with a line feed.
  % collapse makes a run of delimiters count as one. The result is a set of fields (see compat_text_fields) with:
  %   row, column  the place of each field; rows that hold nothing are left out
  %   line         the line on which each row starts
  %   unclosed     the line of a quote that is never closed, or 0
  isFeed = text == char(10);
  feeds = find(isFeed);
  isStop = isFeed;
  for delimiter = delimiters
    isStop = isStop | text == delimiter;
  end
  [opens, closes] = split_fields_quotes(text, isStop);
  unclosed = 0;
  if numel(opens) > numel(closes)
    unclosed = 1 + sum(feeds < opens(end));
    opens = opens(1:end - 1);
  end
  stops = find(isStop);
  lines = 1 + cumsum(double(isFeed(stops)));
  if ~isempty(opens)
    depth = zeros(size(text));
    depth(opens) = 1;
    depth(closes) = -1;
    depth = cumsum(depth);
    outside = depth(stops) == 0;
    stops = stops(outside);
    lines = lines(outside);
  end
  first = [1; reshape(stops(1:end - 1), [], 1) + 1];
  lines = [1; reshape(lines(1:end - 1), [], 1)];
  endsRow = isFeed(stops);
  row = 1 + cumsum(double(endsRow)) - double(endsRow);
  [first, last] = split_fields_trim(text, first, stops - 1);
  kept = last >= first | ~collapse;
  if ~isempty(opens)
    [text, first, last] = split_fields_unquote(text, first, last, opens, closes);
  end
  text(last + 1) = char(0);

  filled = false(row(end), 1);
  filled(row(last >= first)) = true;
  kept = find(kept & filled(row));
  grid = compat_fields_at(struct('text', text, 'first', first, 'last', last), kept);
  row = reshape(row(kept), [], 1);
  startsRow = row ~= [0; reshape(row(1:end - 1), [], 1)];
  starts = find(startsRow);
  grid.row = cumsum(double(startsRow));
  grid.column = (1:numel(row))' - reshape(starts(grid.row), [], 1) + 1;
  grid.line = reshape(lines(kept(starts)), [], 1);
  grid.unclosed = unclosed;
end

function [opens, closes] = split_fields_quotes(text, isStop)
  % Pair the quotes that enclose text. A doubled quote closes one pair and opens the next.
  quotes = find(text == '"');
  opens = [];
  closes = [];
  if isempty(quotes)
    return
  end
  before = quotes - 1;
  moving = find(before > 0);
  while ~isempty(moving)
    moving = moving(text(before(moving)) == ' ' & ~isStop(before(moving)));
    before(moving) = before(moving) - 1;
    moving = moving(before(moving) > 0);
  end
  startsField = before == 0 | isStop(max(before, 1));
  follows = quotes == [-1; quotes(1:end - 1, 1)] + 1;
  used = logical(ones(size(quotes)));
  if ~all(startsField(1:2:end) | follows(1:2:end))
    % Some quote is an ordinary character, as in 5" pipe, so they cannot simply be taken in turn.
    inside = false;
    for k = 1:numel(quotes)
      used(k) = inside || startsField(k) || (follows(k) && used(k - 1));
      inside = inside ~= used(k);
    end
  end
  quotes = quotes(used);
  opens = reshape(quotes(1:2:end), [], 1);
  closes = reshape(quotes(2:2:end), [], 1);
end

function [first, last] = split_fields_trim(text, first, last)
  moving = find(last >= first);
  while ~isempty(moving)
    moving = moving(split_fields_blank(text(first(moving))));
    first(moving) = first(moving) + 1;
    moving = moving(last(moving) >= first(moving));
  end
  moving = find(last >= first);
  while ~isempty(moving)
    moving = moving(split_fields_blank(text(last(moving))));
    last(moving) = last(moving) - 1;
  end
end

function blank = split_fields_blank(characters)
  blank = characters == ' ' | characters == char(9) | characters == char(160);
end

function [text, first, last] = split_fields_unquote(text, first, last, opens, closes)
  % Take out the enclosing quotes, and one of each doubled quote.
  kept = logical(ones(size(text)));
  kept(closes) = false;
  kept(opens) = [false; reshape(opens(2:end) == closes(1:end - 1) + 1, [], 1)];
  keptBefore = [0; cumsum(double(kept))];
  first = keptBefore(first) + 1;
  last = keptBefore(last + 1);
  text = reshape(text(kept), [], 1);
end
