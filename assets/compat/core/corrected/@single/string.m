function texts = string(A)
  % Write each single as num2str does.
  texts = string(double(A));
end
