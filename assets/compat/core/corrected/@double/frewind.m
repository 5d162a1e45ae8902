function frewind(file)
  % Go to the start of a file. Nelson's own crashes.
  if fseek(file, 0, 'bof') ~= 0
    compat_stat_error('frewind', 'the file cannot be rewound.');
  end
end
