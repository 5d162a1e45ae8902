function compat_detach(h)
  % Remove what depends on an object that is being deleted, and Nelson's references to it.
  % Nelson gives the handle to the next new object, which a stale reference would then name.
  state = compat_state(h);
  if isfield(state, 'remove')
    feval(state.remove, h);
  end
  switch get(h, 'Type', 'native')
    case 'text'
      parent = get(h, 'Parent', 'native');
      if ~isempty(parent) && isgraphics(parent, 'axes')
        for name = {'Title', 'XLabel', 'YLabel', 'ZLabel'}
          if isequal(get(parent, name{1}, 'native'), h)
            set(parent, 'native', name{1}, []);
          end
        end
      end
    case 'axes'
      compat_delete_owned(h);
      delete(get(h, 'Children', 'native'));
      set(h, 'native', 'Title', [], 'XLabel', [], 'YLabel', [], 'ZLabel', []);
      compat_leave_figure(h);
    case 'uicontrol'
      set(h, 'native', 'Visible', 'off');
      compat_leave_figure(h);
  end
end
