function colors = compat_palette(name)
  % The colours of a named order for series, or [] for another name.
  switch lower(name)
    case {'gem', 'default'}
      colors = [0 0.447 0.741; 0.85 0.325 0.098; 0.929 0.694 0.125; 0.494 0.184 0.556; 0.466 0.674 0.188; ...
        0.301 0.745 0.933; 0.635 0.078 0.184];
    case 'gem12'
      colors = [compat_palette('gem'); 1 0.839 0.039; 0.396 0.509 0.992; 1 0.27 0.227; 0 0.639 0.639; 0.796 0.517 0.364];
    case {'glow', 'glow12', 'sail', 'reef', 'meadow', 'dye', 'earth'}
      compat_notice(['The palette ''', name, ''' is not supplied, so the default colours are used.']);
      colors = compat_palette(['gem', name(name <= '9')]);
    otherwise
      colors = [];
  end
end
