function x = double(x)
  % Refuse, since the unit would be a guess.
  error('duration: double does not apply. Use seconds(d), minutes(d), hours(d) or days(d).');
end
