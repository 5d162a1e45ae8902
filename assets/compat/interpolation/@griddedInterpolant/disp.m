function disp(F)
  % Show the properties.
  disp(struct(F));
end
