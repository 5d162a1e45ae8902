function alpha = compat_map_alpha(h, data, mapping)
  % Opacities from 0 to 1 for the alpha data of the object h.
  alpha = double(data);
  if strcmp(mapping, 'scaled')
    ax = compat_field_axes(h);
    limits = compat_finite_range(alpha);
    if strcmp(get(ax, 'ALimMode', 'native'), 'manual')
      limits = get(ax, 'ALim', 'native');
    end
    if ~isempty(limits) && limits(2) > limits(1)
      alpha = (alpha - limits(1)) / (limits(2) - limits(1));
    end
  elseif strcmp(mapping, 'direct')
    alpha = (floor(alpha) - isfloat(data)) / 63;
  elseif isinteger(data)
    alpha = compat_true_color(data);
  end
  alpha(~(alpha > 0)) = 0;
  alpha(alpha > 1) = 1;
end
