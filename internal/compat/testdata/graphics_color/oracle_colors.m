colors = [0.2 0.4 0.9; 1 0 0; 0.5 0.5 0.5; 0 0 0; 0.9 0.1 0.6; 0.3 0.8 0.1];
agree('rgb2hsv', rgb2hsv(colors), 1e-12);
agree('hsv2rgb', hsv2rgb(colors), 1e-12);
agree('hsv2rgb of an image', hsv2rgb(reshape(colors, 2, 3, 3)), 1e-12);
agree('hsv', hsv(7), 1e-12);
agree('rgb2gray', rgb2gray(reshape(colors, 2, 3, 3)), 1e-5);
agree('ind2rgb', ind2rgb([1 2; 6 3], colors), 0);
agree('ind2rgb of integers', ind2rgb(uint8([0 2; 5 3]), colors), 0);
agree('brighten', brighten(colors, -0.4), 1e-12);
