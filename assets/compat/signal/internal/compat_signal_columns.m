function x = compat_signal_columns(x)
  % Return signals as columns of doubles. A row is one signal.
  x = double(x);
  if isrow(x)
    x = x.';
  end
end
