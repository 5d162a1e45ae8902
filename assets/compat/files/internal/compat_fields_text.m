function texts = compat_fields_text(fields)
  % Unpack fields (see compat_text_fields) into a column cell of texts.
  lengths = fields.last - fields.first + 1;
  texts = repmat({''}, numel(lengths), 1);
  % Fields of one length make a character matrix, which string cuts into rows far faster than cellstr or num2cell.
  [sorted, order] = sort(lengths);
  stops = compat_run_ends(sorted);
  starts = [1; stops + 1];
  for k = 1:numel(stops)
    rows = order(starts(k):stops(k));
    width = sorted(stops(k));
    if width > 0
      places = repmat(fields.first(rows), 1, width) + repmat(0:width - 1, numel(rows), 1);
      texts(rows) = cellstr(string(reshape(fields.text(places(:)), size(places))));
    end
  end
end
