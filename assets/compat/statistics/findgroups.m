function varargout = findgroups(varargin)
  % Number the groups of equal values, in sorted order. A missing value is in no group, and gets NaN.
  % [G, ID] = findgroups(A) takes a vector of any class that has unique; ID holds the value of each group.
  % [G, ID1, ID2, ...] = findgroups(A1, A2, ...) groups by the combinations that occur.
  % Example:
  %   [G, city] = findgroups({'Oslo', 'Lima', 'Oslo'})
  if nargin == 0 || nargout > nargin + 1
    compat_stat_error('findgroups', 'give one grouping vector for each output after the first.');
  end
  count = numel(varargin{1});
  present = true(count, 1);
  for k = 1:nargin
    A = varargin{k};
    if ischar(A) || iscell(A) && ~iscellstr(A) || ~(isvector(A) || isempty(A)) || numel(A) ~= count
      compat_stat_error('findgroups', 'the grouping variables must be vectors of one length; pass text as a cellstr.');
    end
    present = present & ~reshape(compat_is_missing(A), [], 1);
  end
  kept = find(present);
  groups = ones(size(kept));
  members = kept;
  for k = 1:nargin * ~isempty(kept)
    A = varargin{k};
    [~, ~, codes] = unique(A(kept));
    [~, members, groups] = unique((groups(:) - 1) * max(codes) + codes(:));
  end
  G = NaN(size(varargin{1}));
  G(kept) = groups;
  varargout = {G};
  for k = 1:nargout - 1
    A = varargin{k};
    shape = [numel(members), 1];
    if size(A, 1) == 1
      shape = [1, numel(members)];
    end
    varargout{k + 1} = reshape(A(kept(members)), shape);
  end
end
