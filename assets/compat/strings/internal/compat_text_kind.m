function tf = compat_text_kind(text, category)
  % Mark the characters of an array that are of a category of isstrprop.
  c = double(text);
  tf = false(size(c));
  if isempty(c)
    return
  end
  digit = c >= 48 & c <= 57;
  control = c < 32 | (c >= 127 & c < 160);
  space = isspace(char(c));
  switch category
    case 'alpha'
      tf = isletter(char(c));
    case 'alphanum'
      tf = isletter(char(c)) | digit;
    case 'cntrl'
      tf = control;
    case 'digit'
      tf = digit;
    case 'graphic'
      tf = ~control & ~space;
    case 'lower'
      tf = double(upper(char(c(:)'))) ~= c(:)' | c(:)' == 223;
    case 'print'
      tf = ~control;
    case 'punct'
      tf = compat_text_among(c, [double('!"#%&''()*,-./:;?@[\]_{}'), 161, 167, 171, 182, 183, 187, 191, 8208:8231]);
    case 'upper'
      tf = double(lower(char(c(:)'))) ~= c(:)';
    case 'wspace'
      tf = space;
    case 'xdigit'
      tf = digit | (c >= 65 & c <= 70) | (c >= 97 & c <= 102);
  end
  tf = reshape(tf, size(c));
end
