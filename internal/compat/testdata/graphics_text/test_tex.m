% Nelson only
tex = {'x^2, a_1', 'x², a₁'; '10^{-3} m', '10⁻³ m'; 'C_A', 'C_A'; 'e^{-t/\tau}', 'e^(-t/τ)'; '5 \mum', '5 μm'; ...
  '20^\circC', '20°C'; '{^\circ}C', '°C'; '\bfX \rmY', 'X Y'; '2\pia', '2πa'; 'a\_b \{c\}', 'a_b {c}'; ...
  'Cost ($)', 'Cost ($)'; '\color{red}a\color[rgb]{0 0.5 0}b\fontsize{20}c', 'abc'; 'e^{-x^2}', 'e^(-x²)'; ...
  '\leftarrow\le', '←≤'; 'a^', 'a^'; 'a\', 'a\'; '{a', 'a'; 'a}_1', 'a}₁'; 'x_{}', 'x'; '\frac', '/'};
for k = 1:size(tex, 1)
  got = compat_plain_text(tex{k, 1});
  expect(got, tex{k, 2});
end
latex = {'$\frac{a+b}{2\pi}$', '(a+b)/(2π)'; '$\frac{dy}{dt}$', 'dy/dt'; '$\frac{1}{2}mv^2$', '(1/2)mv²'; ...
  '$\frac{1}{1+e^{-x}}$', '1/(1+e^(-x))'; '$\sqrt{x^2+1}$', '√(x²+1)'; '$\sqrt[3]{x}$', '³√x'; ...
  '$\|x\|_p$', '‖x‖ₚ'; '$\left(\mathrm{Re}\,\lambda\right)$', '(Re λ)'; '50\% of \$5', '50% of $5'; ...
  '$\Delta t \le \sin x$', 'Δt ≤ sin x'; '\(\mathbb{R}^n\)', 'ℝⁿ'; '$\dot{x}_1$', ['x', char(775), '₁']};
for k = 1:size(latex, 1)
  got = compat_plain_text(latex{k, 1}, 'latex');
  expect(got, latex{k, 2});
end
got = compat_plain_text('a_1 \alpha', 'none');
expect(got, 'a_1 \alpha');
got = compat_plain_text({'a^2', 3, "b"});
expect(got, sprintf('a²\n3\nb'));
[got, unknown] = compat_plain_text('C:\data\run_1');
expect({got, unknown}, {'C:\data\run_1', '\data'});

% Scripts are smaller runs off the baseline, and those of one letter lie over each other.
font = {'FontName', 'helvetica', 'FontSize', 20, 'FontWeight', 'normal', 'FontAngle', 'normal'};
block = compat_typeset('x_A^B', 'tex', font, [0, 0, 0], Inf);
expect(numel(block.runs), 3);
expect(block.places(2, 1), block.places(3, 1));
expect(sign(block.places(2:3, 2) - block.places(1, 2)), [-1; 1]);
one = compat_typeset('some words that are too wide', 'tex', font, [0, 0, 0], Inf);
block = compat_typeset('some words that are too wide', 'tex', font, [0, 0, 0], 0.7 * one.size(1));
expect(block.size(2), 2 * one.size(2));
expect(block.size(1) <= 0.7 * one.size(1), true);

% Rows go on one line, and the name of a function stands apart.
plain = compat_plain_text('$A=\begin{bmatrix}1 & 2\\3 & 4\end{bmatrix}x$', 'latex');
expect(plain, 'A=[1 2; 3 4]x');
plain = compat_plain_text('$\begin{cases}1, & x>0\\0 & x\le0\end{cases}$', 'latex');
expect(plain, '{1, x>0; 0, x≤0}');
plain = compat_plain_text('$\binom{n}{k}\sin\theta$', 'latex');
expect(plain, 'C(n, k)sin θ');

% An empty line takes room, and has no run.
block = compat_typeset(sprintf('a\n\nb\n'), 'tex', compat_font(gca()), [0 0 0], Inf);
expect([numel(block.runs), size(block.places, 1)], [2 2]);
