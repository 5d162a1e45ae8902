function pixels = compat_screen_size()
  % The size of the screen. With no display Qt makes up a small one, which would give small figures.
  pixels = get(groot(), 'ScreenSize', 'native');
  pixels = pixels(3:4);
  if pixels(1) < 1024 || exist('nmcp_record') > 0
    pixels = [1600 900];
  end
end
