function flags = compat_flags(caller, args, words)
  % Read options that are single words. The result has a logical field for each of words.
  flags = cell2struct(num2cell(zeros(numel(words), 1) > 0), words(:), 1);
  for k = 1:numel(args)
    known = false;
    if compat_stat_is_word(args(k))
      known = strcmpi(strrep(char(args{k}), 'missing', 'nan'), words);
    end
    if ~any(known)
      compat_stat_error(caller, 'after the dimension, an option must be one of ''%s''.', strjoin(words, ''', '''));
    end
    flags.(words{known}) = true;
  end
end
