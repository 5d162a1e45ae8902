expect(unwrap([0, NaN, 6, 0.1]), [0, NaN, 6 - 2 * pi, 0.1]);
expect({square([0, 1, 4, -1]), square([1, 2], 25)}, {[1, 1, -1, -1], [1, -1]});
expect({sawtooth([0, pi, -pi / 2]), sawtooth([0, pi / 2, pi], 0.5)}, {[-1, 0, 0.5], [-1, 0, 1]});
expect(chirp([0, 0.5], 1, 1, 3), [1, 0]);
[r, lags] = xcorr([1, 2, 3], [0, 1, 0.5]);
expect({r, lags}, {[0.5, 2, 3.5, 3, 0], -2:2});
expect({xcorr([1; 2; 3], 1, 'unbiased'), xcorr([1, 1i], 'coeff')}, {[4; 14 / 3; 4], [-0.5i, 1, 0.5i]});
r = xcorr([1, 0; 2, 1]);
expect(r, [2, 1, 0, 0; 5, 2, 2, 1; 2, 0, 1, 0]);
expect(xcov([1, 2, 3]), [-1, 0, 2, 0, -1]);
expect(hilbert(cos(pi * (0:7) / 4)), exp(1i * pi * (0:7) / 4));
expect([hanning(3), triang(3), tukeywin(3), rectwin(3)], [0.5, 0.5, 0, 1; 1, 1, 1, 1; 0.5, 0.5, 0, 1]);
expect([gausswin(3, 1), kaiser(3, 1)], [exp(-0.5), 1 / 1.2660658777520084; 1, 1; exp(-0.5), 1 / 1.2660658777520084]);
expect(upsample([1, 2], 3, 1), [0, 1, 0, 0, 2, 0]);
expect(medfilt1([4, 2, 50, 4, 5]), [2, 4, 4, 5, 4]);
expect(sgolayfilt((1:9) .^ 3, 3, 5), (1:9) .^ 3);
expect(sgolayfilt([0, 0, 35, 0, 0], 2, 5), [-3, 12, 17, 12, -3]);

% A Butterworth filter halves the power at each cutoff.
[b, a] = butter(2, 0.5);
expect([b; a], [[1, 2, 1] / (2 + sqrt(2)); 1, 0, 3 - 2 * sqrt(2)]);
designs = {0.3, 'low', [1, 0]; 0.3, 'high', [0, 1]; [0.2, 0.6], 'bandpass', [0, 0]; [0.2, 0.6], 'stop', [1, 1]};
for k = 1:4
  [edges, kind, ends] = deal(designs{k, :});
  [b, a] = butter(3, edges, kind);
  expect(abs(freqz(b, a, pi * [0, 1, edges])), [ends, sqrt(0.5) + 0 * edges], 1e-10);
  expect(abs(freqz(fir1(60, edges, kind), 1, pi * [0, 1, edges])), [ends, 0.5 + 0 * edges], 5e-3);
end
refuses(@() butter(2, 50), 'half the sampling rate');
t = (0:399)' / 400;
[b, a] = butter(4, 0.2);
y = filtfilt(b, a, 3 + sin(4 * pi * t) + sin(300 * pi * t));
expect(y(60:340), 3 + sin(4 * pi * t(60:340)), 1e-4);
expect(filtfilt([1, 1] / 2, 1, [1, 3, 2, 5, 4]), [1, 2.25, 3, 4, 4]);

% The density adds up to the power of the signal.
[pxx, f] = pwelch(2 * sin(100 * pi * t), 80, 40, 80, 400);
[~, k] = max(pxx);
expect([f(k), sum(pxx) * f(2)], [50, 2], 1e-3);
[s, f, times] = spectrogram(sin(100 * pi * t), ones(80, 1), 0, 80, 400);
expect({abs(s(11, :)), times}, {40 * ones(1, 5), 0.1:0.2:0.9});

y = [0, 2, 1, 5, 5, 1, 3, 2, 4, 0];
[peaks, places, widths, prominences] = findpeaks(y);
expect([peaks; places; widths; prominences], [2, 5, 3, 4; 2, 4, 7, 9; 0.75, 2.25, 0.75, 1.125; 1, 5, 1, 3]);
[peaks, places] = findpeaks(y', 10, 'MinPeakDistance', 0.25, 'SortStr', 'ascend');
expect([peaks, places], [4, 0.8; 5, 0.3]);
[~, ~, widths] = findpeaks(y, 'WidthReference', 'halfheight', 'MinPeakProminence', 2);
expect(widths, [2.25, 1.5]);
expect({findpeaks(y, 'Threshold', 1.5), findpeaks(y, 'MinPeakHeight', 3, 'NPeaks', 1)}, {4, 5});
expect({findpeaks(1:3), findpeaks([0, 2, NaN, 5, 1, Inf, 2, 4, 0])}, {zeros(1, 0), [Inf, 4]});
