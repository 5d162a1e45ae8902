function nmcp_restore(mark)
  % Gives lines their own data back after a capture that was interrupted.
  nmcp_thin();
end
