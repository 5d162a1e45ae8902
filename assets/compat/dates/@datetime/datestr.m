function text = datestr(t, varargin)
  % Write datetimes in a format of datestr, whose letters differ from those of Format.
  if nargin == 1
    text = char(t, 'default');
  else
    text = datestr(reshape(datenum(t), [], 1), varargin{:});
  end
end
