function grid = compat_read_grid(file, options)
  % Read a delimited file into fields (see compat_split_fields), and add its name and delimiter.
  file = read_grid_name(file, options.caller);
  text = compat_file_text(file, options);
  [text, declared] = read_grid_blank_lines(text, options);
  delimiters = options.Delimiter;
  if isempty(delimiters)
    delimiters = declared;
  end
  if isempty(delimiters)
    delimiters = read_grid_delimiter(text, file, options);
  end
  collapse = options.MultipleDelimsAsOne;
  if isempty(collapse)
    collapse = any(delimiters == ' ');
  end
  grid = compat_split_fields(text, delimiters, logical(collapse));
  if grid.unclosed > 0
    error([options.caller, ': the quote that opens on line ', sprintf('%d', grid.unclosed), ' of ', file, ...
           ' is never closed. Close it, or write a quote inside a quoted field as "".']);
  end
  grid.file = file;
  grid.delimiter = delimiters;
end

function file = read_grid_name(file, caller)
  if ~(ischar(file) || (isstring(file) && isscalar(file)))
    error([caller, ': the first input must be the name of a file.']);
  end
  file = char(file);
  [~, ~, extension] = fileparts(file);
  if any(strcmpi(extension, {'.xls', '.xlsx', '.xlsm', '.xlsb', '.ods', '.xml', '.html', '.docx'}))
    error([caller, ': ', extension, ' files are not supported. Save ', file, ' as CSV.']);
  end
  if ~isfile(file)
    error([caller, ': there is no file ', file, '. The current folder is ', pwd(), '.']);
  end
end

function [text, declared] = read_grid_blank_lines(text, options)
  % Empty the header lines, the comments and a spreadsheet's "sep=;" line. The other lines keep their numbers.
  declared = '';
  skipped = max([0, options.NumHeaderLines]);
  if numel(text) > 5 && strcmp(text(1:4)', 'sep=') && text(6) == char(10)
    declared = text(5);
    skipped = max(skipped, 1);
  end
  if skipped == 0 && isempty(options.CommentStyle)
    return
  end
  isFeed = text == char(10);
  starts = [1; find(isFeed) + 1];
  starts = starts(1:end - 1);
  comment = repmat(~isempty(options.CommentStyle), size(starts));
  for k = 1:numel(options.CommentStyle)
    comment = comment & text(min(starts + k - 1, numel(text))) == options.CommentStyle(k);
  end
  emptied = comment | (1:numel(starts))' <= skipped;
  text = reshape(text(isFeed | ~emptied(cumsum(double(isFeed)) + 1 - double(isFeed))), [], 1);
end

function delimiter = read_grid_delimiter(text, file, options)
  % Choose the delimiter that gives most of the first rows one number of fields.
  % The comma comes last among equals, since it also stands in numbers and in prose.
  sample = text(1:min(numel(text), 200000));
  feeds = find(sample == char(10), 200);
  if numel(feeds) < 2
    sample = text;
  else
    sample = sample(1:feeds(end));
  end
  candidates = [char(9), ';|,'];
  delimiter = char(1);
  best = 0;
  for candidate = candidates(candidates ~= [options.DecimalSeparator, repmat(' ', 1, isempty(options.DecimalSeparator))])
    if any(sample == candidate)
      [share, grid] = read_grid_regularity(sample, candidate, false);
      if share > best
        best = share;
        delimiter = candidate;
        chosen = grid;
      end
    end
  end
  if best == 0 && read_grid_spaced(sample)
    delimiter = [' ', char(9)];
  elseif strcmp(delimiter, ',') && isempty(options.DecimalSeparator)
    read_grid_check_one_column(chosen, file, options.caller);
  end
end

function [share, grid] = read_grid_regularity(sample, delimiters, collapse)
  % The share of the rows that have the usual number of fields, or 0 if most of the later rows are not cut at all.
  grid = compat_split_fields(sample, delimiters, collapse);
  share = 0;
  if ~isempty(grid.row)
    counts = grid.column(compat_run_ends(grid.row));
    if mean(double(counts(ceil(end / 2):end) > 1)) >= 0.5
      tally = full(sparse(counts, ones(size(counts)), ones(size(counts))));
      share = max(tally(2:end)) / numel(counts);
    end
  end
end

function spaced = read_grid_spaced(sample)
  % Blanks also stand inside texts and timestamps, so they delimit only regular rows that hold numbers.
  [share, grid] = read_grid_regularity(sample, [' ', char(9)], true);
  spaced = false;
  if share > 0
    later = compat_fields_at(grid, find(grid.row > grid.row(end) / 2));
    numeric = ~isnan(compat_scan_numbers(later, '.,', ''));
    spaced = (share == 1 && any(numeric)) || mean(double(numeric)) > 0.75;
  end
end

function read_grid_check_one_column(grid, file, caller)
  % One name over rows such as 1,5 is either a column with decimal commas, or a title over two columns.
  if max(grid.column) ~= 2 || sum(grid.row == 1) ~= 1
    return
  end
  body = compat_fields_at(grid, find(grid.row > 1));
  if all(~isnan(compat_scan_numbers(body, '', '')))
    second = find(grid.column == 2, 1);
    parts = compat_fields_text(compat_fields_at(grid, [second - 1; second]));
    error([caller, ': ''', parts{1}, ',', parts{2}, ''' on line ', sprintf('%d', grid.line(grid.row(second))), ...
           ' of ', file, ' may be one number or two. Give ''DecimalSeparator'', '','' or ''Delimiter'', '',''.']);
  end
end
