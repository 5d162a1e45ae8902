function varargout = morebins(h)
  % Give a histogram a tenth more bins.
  % n = morebins(h) also gives their number.
  % Example:
  %   n = morebins(histogram(sin(1:100), 10));
  set(h, 'NumBins', ceil(get(h, 'NumBins') * 11 / 10));
  varargout = {get(h, 'NumBins')};
end
