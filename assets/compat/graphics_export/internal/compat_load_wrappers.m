function compat_load_wrappers()
  % Have Nelson read our saveas and drawnow. Painting asks for its own by name, and it keeps to whichever it met first.
  for name = {'saveas', 'drawnow'}
    try
      count = nargin(name{1});
    catch % the user's is a script
    end
  end
end
