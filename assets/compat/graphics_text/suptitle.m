function varargout = suptitle(text)
  % Give all the subplots of a figure one title, as sgtitle does.
  % Example:
  %   plot(subplot(1, 2, 1), 1:3);
  %   suptitle('Rising');
  h = sgtitle(text);
  varargout = repmat({h}, 1, nargout);
end
