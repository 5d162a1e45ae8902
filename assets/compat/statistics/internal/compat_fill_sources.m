function source = compat_fill_sources(method, known, t, wanted)
  % Return the index of the 'previous', 'next' or 'nearest' known value for each wanted one, or 0 where there is none.
  % known and wanted are columns of indices into the sample points t. Of two that are as near, the next wins.
  before = compat_count_below(known, wanted, false);
  padded = [0; known; 0];
  source = padded(before + 1);
  following = padded(before + 2);
  if strcmp(method, 'next')
    source = following;
  elseif strcmp(method, 'nearest')
    later = source == 0 | following > 0 & t(max(following, 1)) - t(wanted) <= t(wanted) - t(max(source, 1));
    source(find(later)) = following(later);
  end
end
