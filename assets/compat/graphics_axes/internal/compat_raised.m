function text = compat_raised(text)
  % Write the digits and minus signs of a text as superscripts.
  raised = '⁰¹²³⁴⁵⁶⁷⁸⁹';
  digits = text >= '0' & text <= '9';
  text(text == '-') = '⁻';
  text(digits) = raised(double(text(digits)) - 47);
end
