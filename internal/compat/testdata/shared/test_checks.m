% The checks themselves can fail.
expect({1, 'a', struct('b', [1 NaN Inf])}, {1 + 1e-14, 'a', struct('b', [1 NaN Inf])});
refuses(@() expect([1 2], [1; 2]), 'want double[2 1 ]');
refuses(@() expect(1, 1.001), 'got double[1 1 ] 1,');
refuses(@() expect(1, Inf), 'want');
refuses(@() expect(true, 1), 'got logical');
refuses(@() expect({'a'}, {'b'}), 'want');
harmless = @() 1;
refuses(@() refuses(harmless, 'x'), 'want an error');
