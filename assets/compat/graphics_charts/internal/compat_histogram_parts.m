function parts = compat_histogram_parts(p, scene, left, right)
  % The bars or the outline of a histogram whose bins span left to right.
  along = 1 + strcmp(compat_chart_word('Orientation', p.Orientation, {'vertical', 'horizontal'}), 'horizontal');
  shares = [0; 1];
  if ~isempty(scene.polar)
    shares = linspace(0, 1, 2 + ceil(30 * max(right - left)))';
  end
  x = (1 - shares) * left + shares * right;
  y = repmat(p.Values, numel(shares), 1);
  if strcmp(compat_chart_word('DisplayStyle', p.DisplayStyle, {'bar', 'stairs'}), 'bar')
    base = zeros(size(left));
    corners = {[left; x; right], [base; y; base]};
    if numel(left) > 150 && isequal(p.EdgeColor, [0, 0, 0]) && ~strcmp(p.FaceColor, 'none')
      % Black edges would hide the colour of such thin bars.
      p.EdgeColor = 'none';
    end
  else
    corners = {[x(1); x(:); x(end)], [0; y(:); 0]};
  end
  parts = {compat_fill_part(corners{along}, corners{3 - along}, [], scene.color, p)};
end
