function texts = compat_calendar_text(c)
  % Write the elements of a calendarDuration array, such as 1y 2mo 3d, as a cell of the same size.
  values = compat_unwrap(c);
  texts = cell(size(values));
  units = {'y', 'mo', 'd'};
  for k = 1:numel(values)
    amounts = [fix(real(values(k)) / 12), rem(real(values(k)), 12), imag(values(k))];
    text = '';
    for part = find(amounts ~= 0 | [false, false, all(amounts == 0)])
      text = [text, sprintf(' %d', amounts(part)), units{part}];
    end
    texts{k} = text(2:end);
  end
end
