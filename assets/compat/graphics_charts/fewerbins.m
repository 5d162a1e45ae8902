function varargout = fewerbins(h)
  % Give a histogram a tenth fewer bins.
  % n = fewerbins(h) also gives their number.
  % Example:
  %   n = fewerbins(histogram(sin(1:100), 10));
  set(h, 'NumBins', max(floor(get(h, 'NumBins') * 9 / 10), 1));
  varargout = {get(h, 'NumBins')};
end
