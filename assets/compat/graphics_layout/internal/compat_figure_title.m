function text = compat_figure_title(fig)
  % The plain text of the title that sgtitle or a tiled layout gives a whole figure, or ''.
  text = '';
  for one = compat_figure_axes(fig)
    if any(strcmp(one{1}.kind, {'sheet', 'tiledlayout'})) && isempty(text)
      h = compat_label_of(one{1}.handle, 'Title');
      if ~isempty(h)
        text = compat_plain_text(get(h, 'String'), get(h, 'Interpreter'));
      end
    end
  end
end
