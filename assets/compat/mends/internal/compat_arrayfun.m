function varargout = compat_arrayfun(compat_function, varargin)
  % Do as arrayfun, also for datetimes, durations and categories. The names here hide none of the function's own.
  compat_arrays = numel(varargin);
  while compat_arrays > 2 && ischar(varargin{compat_arrays - 1}) ...
      && any(strcmp(varargin{compat_arrays - 1}, {'UniformOutput', 'ErrorHandler'}))
    compat_arrays = compat_arrays - 2;
  end
  compat_apply = 'arrayfun';
  if any(cellfun(@compat_is_wrapped, varargin(1:compat_arrays)))
    compat_apply = 'cellfun';
    for compat_k = 1:compat_arrays
      varargin{compat_k} = num2cell(varargin{compat_k});
    end
  end
  varargout = cell(1, max(1, nargout));
  [varargout{:}] = feval(compat_apply, compat_function, varargin{:});
end
