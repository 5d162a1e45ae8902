function block = compat_annotation_block(own, color, limit)
  % Set the text of an annotation with the properties own (see compat_typeset).
  font = {'FontName', own.FontName, 'FontSize', max(1, round(own.FontSize)), 'FontWeight', own.FontWeight, ...
    'FontAngle', own.FontAngle};
  block = compat_typeset(own.String, own.Interpreter, font, color, limit);
end
