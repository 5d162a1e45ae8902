% Nelson only
agree('strsplit', strsplit('one, two;three', {', ', ';'}));
agree('strjoin', strjoin({'a', 'bc', 'd'}, '\t'));
agree('strvcat', strvcat('a', ['bc'; 'de'], ''));
agree('num2str', {num2str(exp(1)), num2str(12345.678), num2str(magic(4)), num2str(1 / 3, 10), num2str(1.23e-7)});
for kind = {'alpha', 'digit', 'lower', 'upper', 'wspace', 'xdigit', 'cntrl', 'graphic', 'print'}
  agree(kind{1}, isstrprop(char([1:27, 32:127]), kind{1}));
end
agree('textscan', textscan(sprintf('a,1,2.5\nb,,4\n'), '%s%f%f', 'Delimiter', ','));
