% Nelson only
name = tempname();
filewrite(name, sprintf('ab\n\nc\n'));
file = fopen(name);
lines = {};
while ~feof(file)
  lines{end + 1} = fgetl(file);
end
expect({lines, fgetl(file)}, {{'ab', '', 'c'}, -1});
frewind(file);
expect({fgets(file), feof(file) == 1}, {sprintf('ab\n'), false});

reads = {{}, [97; 98; 10; 10; 99; 10]
         {2, 'int16'}, [97 + 98 * 256; 2570]
         {1, '*uint16', 0, 'ieee-be'}, uint16(97 * 256 + 98)
         {1, 'uint16=>single', 'ieee-be'}, single(97 * 256 + 98)
         {2, 'uint8=>char'}, ['a'; 'b']
         {'*char'}, sprintf('ab\n\nc\n')'
         {[1 2], '*char'}, 'ab'
         {[4 Inf]}, [97 99; 98 10; 10 0; 10 0]};
for k = 1:size(reads, 1)
  frewind(file);
  args = reads{k, 1};
  expect(fread(file, args{:}), reads{k, 2});
end
expect(fread(file), []);
refuses(@() fread(file, 1, 'uint8', 2), 'skip');
fclose(file);
