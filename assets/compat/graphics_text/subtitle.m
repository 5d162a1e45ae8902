function varargout = subtitle(varargin)
  % Write a line under the title of an axes or a tiled layout.
  % h = subtitle(target, text, name, value) takes what title takes.
  % Example:
  %   plot(1:3);
  %   title('Response');
  %   subtitle('\zeta = 0.2');
  h = compat_set_label('subtitle', 'Subtitle', varargin);
  varargout = repmat({h}, 1, nargout);
end
