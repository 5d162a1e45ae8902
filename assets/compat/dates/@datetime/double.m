function x = double(x)
  % Refuse, since the unit would be a guess.
  error('datetime: double does not apply. Use datenum(t), posixtime(t) or seconds(t - t(1)).');
end
