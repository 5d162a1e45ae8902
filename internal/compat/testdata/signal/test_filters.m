gain = @(top, bottom, f) 20 * log10(abs(polyval(top, exp(1i * pi * f)) ./ polyval(bottom, exp(1i * pi * f))));
bands = {0.3, 'low', 0:0.01:0.3, 0.3:0.01:1; 0.3, 'high', 0.3:0.01:1, 0:0.01:0.3
         [0.2 0.5], 'bandpass', 0.2:0.01:0.5, [0:0.01:0.2, 0.5:0.01:1]; [0.2 0.5], 'stop', [0:0.01:0.2, 0.5:0.01:1], 0.2:0.01:0.5};
for n = [1 3 4]
  for k = 1:4
    [edges, kind, passed, stopped] = deal(bands{k, :});
    [b, a] = cheby1(n, 1, edges, kind);
    expect([gain(b, a, edges), min(gain(b, a, passed))], -ones(1, numel(edges) + 1), 1e-8);
    expect([max(gain(b, a, passed)), max(abs(roots(a))) < 1], [0 1], 0.01);
    [b, a] = cheby2(n, 30, edges, kind);
    expect([gain(b, a, edges), max(gain(b, a, stopped))], -30 * ones(1, numel(edges) + 1), 1e-8);
    expect(max(abs(roots(a))) < 1, true);
  end
end
[b, a] = butter(2, 10, 's');
expect({b, a, freqs(b, a, [0 10])}, {[0 0 100], [1, 10 * sqrt(2), 100], [1, -1i / sqrt(2)]});
[b, a] = butter(1, [1 4], 'stop', 's');
expect({b, a}, {[1 0 4], [1 3 4]});
refuses(@() cheby1(2, 0, 0.5), 'ripple');

t = (0:199)';
y = resample([sin(t / 7), ones(200, 1)], 3, 2);
expect({size(y), y(30:270, :)}, {[300 2], [sin((29:269)' * 2 / 21), ones(241, 1)]}, 2e-3);
y = resample(sin(t' / 20) + cos(3 * t'), 1, 3);
expect({size(y), y(12:55)}, {[1 67], sin((11:54) * 3 / 20)}, 2e-3);
y = decimate(sin(t / 20) + cos(3 * t), 4);
expect({size(y), y(15:35)}, {[50 1], sin(t(60:4:140) / 20)}, 0.015);
expect(decimate(ones(1, 5000), 100), ones(1, 50), 0.012);

x = [3; 1; 4; 1; 5];
basis = diag(sqrt([1 2 2 2 2] / 5)) * cos(pi * (0:4)' * (0.5:4.5) / 5);
expect({dct([x, 1i * x]), idct(dct(x')), dct(7)}, {basis * [x, 1i * x], x', 7});
[high, low] = envelope(2 + 3 * cos(pi * (0:15) / 4));
expect({high, low}, {5 * ones(1, 16), -ones(1, 16)});
expect({db([10 -100]), db(100, 'power'), peak2peak([1 5; -2 6])}, {[20 40], 20, [3 1]});

[h, t] = impz(1, [1, -0.5], 4, 2);
expect({h, t, impz([1, 2, 3]), numel(impz(1, [1, -0.5]))}, {[1; 0.5; 0.25; 0.125], [0; 0.5; 1; 1.5], [1; 2; 3], 14});
[h, w] = freqs(1, [1, 1], 3);
expect({h, w}, {1 ./ (1 + [0.1i; 1i; 10i]), [0.1; 1; 10]});
