function yes = nmcp_nelson2()
  % From version 2 on, Nelson's graphics are not those that the helpers know the workings of.
  yes = ~nmcp_octave() && ~strncmp(version(), '1.', 2);
end
