function varargout = toc(timer)
  % Give or print the seconds since timer = tic().
  elapsed = double(uint64(time('ns')) - timer) / 1e9;
  varargout = {elapsed};
  if nargout == 0
    varargout = {};
    fprintf('Elapsed time is %f seconds.\n', elapsed);
  end
end
