function added = compat_shared_fonts()
  % How the title and labels that several axes share differ from those of one.
  added = struct('TitleFontSizeMultiplier', 1.3, 'LabelFontSizeMultiplier', 1.2, 'TitleFontWeight', 'normal');
end
