function varargout = subtitle(varargin)
  % Write a line under the title of an axes or a tiled layout.
  % h = subtitle(target, text, name, value) takes what title takes.
  % Example:
  %   plot(1:3);
  %   title('Response');
  %   subtitle('\zeta = 0.2');
  made = compat_set_label('subtitle', 'Subtitle', varargin);
  varargout = made(1:min(1, nargout));
end
