function series = compat_plot_series(caller, groups, dimensions)
  % Give the data of each group one size, with a column for each line.
  % A row of series has the data, the style, and whether x only counts the points.
  series = cell(size(groups, 1), 3);
  for g = 1:size(groups, 1)
    data = groups{g, 1};
    counted = isscalar(data);
    if counted && isnumeric(data{1}) && ~isreal(data{1})
      data = {real(data{1}), imag(data{1})};
      counted = false;
    end
    sizes = zeros(numel(data), 2);
    for k = 1:numel(data)
      value = data{k};
      if isnumeric(value) || islogical(value)
        if ~isreal(value)
          warning('graphics:complex', 'Imaginary parts of complex X and/or Y arguments ignored.');
        end
        data{k} = double(full(real(value)));
      elseif ~any(strcmp(class(value), {'datetime', 'duration', 'categorical'}))
        error('graphics:data', [caller, ': data of class ', class(value), ' cannot be plotted. ', ...
          'Convert text with datetime or categorical.']);
      end
      if ndims(value) > 2
        error('graphics:data', [caller, ': the data cannot have more than 2 dimensions. Use squeeze.']);
      end
      sizes(k, :) = size(value);
    end
    shape = compat_series_shape(caller, sizes);
    if counted
      data = [{(1:shape(1))'}, data];
    end
    series(g, :) = {data, groups{g, 2}, [shape, counted]};
  end
end
