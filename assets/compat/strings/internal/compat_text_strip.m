function text = compat_text_strip(text, side, unwanted)
  % Do the work of strip on one character vector.
  kept = find(~compat_text_among(text, unwanted));
  if isempty(kept)
    text = '';
  elseif strcmp(side, 'left')
    text = text(kept(1):end);
  elseif strcmp(side, 'right')
    text = text(1:kept(end));
  else
    text = text(kept(1):kept(end));
  end
end
