function last = end(parser, place, count)
  % Refuse end, which Nelson would take from the parser even in p.Parameters{end}.
  error('inputParser:end', 'inputParser: to use end, first put the property in a variable.');
end
