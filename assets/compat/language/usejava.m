function tf = usejava(feature)
  % Tell whether a Java feature is there. Nelson has none.
  % tf = usejava(feature)
  % Example:
  %   usejava('desktop')
  compat_stat_choice('usejava', 'a feature', feature, {'jvm', 'awt', 'swing', 'desktop'});
  tf = false;
end
