function [value, terminal, direction] = ground_events(t, y)
  % Stop when a thrown ball comes down to the ground, and note the top of its flight.
  value = y;
  terminal = [1; 0];
  direction = [-1; 0];
end
