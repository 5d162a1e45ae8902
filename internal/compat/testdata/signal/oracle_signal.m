p = angle(exp(1i * (1:12)' * [1.1, -2.3]));
agree('unwrap', {unwrap(p), unwrap(p', [], 2), unwrap(p(:, 1)'), unwrap(1)});
[h, w] = freqz([1, 2, 1], [1, -0.5], 8);
[g, f] = freqz([1, 2, 1], [1, -0.5], 8, 'whole', 100);
agree('freqz', {h, w, g, f});
x = sin((1:50)' .^ 2);
[pxx, f] = periodogram(x, hamming(50), 64, 10);
agree('periodogram', {pxx, f, periodogram(x), periodogram(x, [], 16)});
