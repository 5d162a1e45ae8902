function subs = compat_spelt_colons(subs, sizes)
  % Replace each ':' among some subscripts with the indices that it stands for. Nelson crashes on assigning with one.
  sizes = compat_size_outputs(sizes, {}, numel(subs));
  for k = 1:numel(subs)
    if ischar(subs{k}) && strcmp(subs{k}, ':')
      subs{k} = 1:prod(sizes{k});
    end
  end
end
