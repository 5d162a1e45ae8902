function varargout = title(varargin)
  % Give an axes, a legend, a colour bar or a tiled layout a title.
  % title(text) takes TeX, and a cell or an array of strings for several lines. title(text, subtext) adds a subtitle.
  % [t, s] = title(target, ..., name, value) sets properties of the texts, such as FontSize, Color and Interpreter.
  % Example:
  %   plot(1:3);
  %   title('Decay of e^{-t/\tau}', '\tau = 2 s');
  made = compat_set_label('title', 'Title', varargin);
  varargout = made(1:nargout);
end
