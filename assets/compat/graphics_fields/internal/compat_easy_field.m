function h = compat_easy_field(chart, args)
  % The work of ezsurf and its like: sample the functions, draw them with the function chart, and label the axes.
  [ax, args] = compat_axes_argument(args);
  given = args;
  [functions, domain, args] = compat_function_arguments(['ez', chart], args, [-2 2] * pi);
  count = 60;
  if ~isempty(args) && isnumeric(args{1})
    count = args{1};
    args = args(2:end);
  end
  [X, Y] = meshgrid(linspace(domain(1), domain(2), count), linspace(domain(3), domain(4), count));
  if numel(args) == 1 && strcmp(args{1}, 'circ')
    [radius, angle] = meshgrid(linspace(0, norm(domain([2 4]) - domain([1 3])) / 2, count), linspace(0, 2 * pi, count));
    X = mean(domain(1:2)) + radius .* cos(angle);
    Y = mean(domain(3:4)) + radius .* sin(angle);
  elseif ~isempty(args)
    error('graphics:data', ['ez', chart, ' takes only a domain, a number of points and ''circ'' after the function.']);
  end
  data = {X, Y, []};
  for k = 1:numel(functions)
    data{k + 3 - numel(functions)} = compat_sample_function(functions{k}, X, Y);
    given{k} = compat_function_text(given{k});
  end
  ax = compat_new_plot(ax);
  if chart(1) == 'c'
    [~, h] = feval(chart, ax, data{:});
  else
    h = feval(chart, ax, data{:});
    compat_field_mark(h(1), 'tight', 'XY');
  end
  title(ax, strjoin(given(1:numel(functions)), ', '));
  xlabel(ax, 'x');
  ylabel(ax, 'y');
end
