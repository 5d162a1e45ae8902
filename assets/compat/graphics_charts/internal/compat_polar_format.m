function out = compat_polar_format(caller, name, args)
  % The work of rtickformat and thetatickformat, which set or read the property of this name.
  if ~isempty(args) && ~isa(args{end}, 'graphics_object')
    args{end} = char(args{end});
    named = strcmpi(args{end}, {'degrees', 'percentage', 'usd', 'eur', 'gbp', 'auto'});
    formats = {'%g°', '%g%%', '$%.2f', '€%.2f', '£%.2f', ''};
    if any(named)
      args{end} = formats{named};
    elseif ~any(args{end} == '%')
      compat_chart_error(caller, 'give a format such as ''%.1f m''.');
    end
  end
  out = compat_polar_setting(caller, name, args);
end
