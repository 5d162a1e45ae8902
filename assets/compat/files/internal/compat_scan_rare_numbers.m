function values = compat_scan_rare_numbers(fields)
  % Read the fields (see compat_text_fields) that are infinite or complex numbers, with NaN for the others.
  values = NaN(size(fields.first));
  values(compat_fields_match(fields, {'Inf', 'inf', 'INF', '+Inf', 'Infinity'})) = Inf;
  values(compat_fields_match(fields, {'-Inf', '-inf', '-INF', '-Infinity'})) = -Inf;
  head = fields.text(fields.first);
  tail = fields.text(max(fields.last, 1));
  rows = find((tail == 'i' | tail == 'j') & head >= '+' & head <= '9');
  if ~isempty(rows)
    texts = compat_fields_text(compat_fields_at(fields, rows));
    number = '(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?';
    valid = cellfun('isempty', regexprep(texts, ['^([-+]?', number, ' *[-+] *|[-+]?)', number, '[ij]$'], ''));
    if any(valid)
      values(rows(valid)) = str2double(strrep(texts(valid), ' ', ''));
    end
  end
end
