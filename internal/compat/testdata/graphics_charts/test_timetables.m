% Nelson only
when = datetime(2024, 3, [1; 2; 4]);
TT = timetable(when, [5; 7; 6], [1; 2; 3], 'VariableNames', {'a', 'b'});

% With one variable, x is the row times, which no number of a variable counts.
for draw = {@plot, @stem, @stairs}
  h = draw{1}(TT, 2);
  expect({day(get(h, 'XData')), get(h, 'YData'), get(get(gca(), 'XLabel'), 'String')}, {[1, 2, 4], [1, 2, 3], 'when'});
end
for draw = {@plot, @scatter}
  h = draw{1}(TT, 'when', 'a');
  expect({day(get(h, 'XData')), get(h, 'YData')}, {[1, 2, 4], [5, 7, 6]});
  h = draw{1}(TT, 'b', 1);
  expect({get(h, 'XData'), get(h, 'YData')}, {[1, 2, 3], [5, 7, 6]});
end
expect(get(stackedplot(TT), 'DisplayLabels'), {'a', 'b'});
