function yes = nmcp_octave()
  persistent known
  if isempty(known)
    known = exist('OCTAVE_VERSION', 'builtin') > 0;
  end
  yes = known;
end
