function fontname(targets, name)
  % Change the font of all the text in a figure, an axes or other objects.
  % fontname(target, name) takes a name such as 'Times', or 'default'. fontname(name) takes the current figure.
  % Example:
  %   plot(1:3);
  %   title('With serifs');
  %   fontname(gcf(), 'Times');
  if nargin == 1
    name = targets;
    targets = gcf();
  end
  if ~isa(targets, 'graphics_object') || ~(ischar(name) || isa(name, 'string'))
    error('graphics:text', 'fontname takes graphics objects, if any, and the name of a font.');
  elseif strcmpi(name, 'default')
    name = 'helvetica';
  end
  for one = compat_lettered(targets)
    set(one{1}, 'FontName', char(name));
  end
end
