A = mod((1:60)' .^ 2, 17);
B = mod((1:40)' * 7, 23);
R = [mod(A, 3), mod(A, 2)];
S = [mod(B, 4), mod(B, 2)];
agree('union', {union(A, B), union(A, B, 'stable'), union(R, S, 'rows')});
agree('intersect', {intersect(A, B), intersect(A, B, 'stable'), intersect(R, S, 'rows')});
agree('setdiff', {setdiff(B, A), setdiff(B, A, 'stable'), setdiff(S, R, 'rows')});
agree('setxor', {setxor(A, B), setxor(A, B, 'stable'), setxor(R, S, 'rows')});
[C, ia, ic] = unique(A, 'first'); agree('unique', {C, ia(:), ic(:)});
agree('ismember', {ismember(A, B), ismember(R, S, 'rows')});
% Nelson only
