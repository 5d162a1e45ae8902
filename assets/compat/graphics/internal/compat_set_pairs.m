function pairs = compat_set_pairs(args, row)
  % Flatten the pairs, structs and cells that set accepts into pairs, for the object in this row.
  if mod(numel(args), 2) == 0 && iscellstr(args(1:2:end))
    pairs = args;
    return
  end
  pairs = {};
  k = 1;
  while k <= numel(args)
    if isstruct(args{k})
      more = [fieldnames(args{k}), struct2cell(args{k})]';
      k = k + 1;
    elseif k == numel(args)
      error('graphics:pairs', 'Properties must come as pairs of a name and a value.');
    elseif iscell(args{k})
      values = args{k + 1};
      more = [reshape(args{k}, 1, []); values(min(row, size(values, 1)), :)];
      k = k + 2;
    else
      more = args(k:k + 1);
      k = k + 2;
    end
    pairs = [pairs, reshape(more, 1, [])];
  end
end
