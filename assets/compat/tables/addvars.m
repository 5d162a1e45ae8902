function T = addvars(T, varargin)
  % Add variables to a table or a timetable.
  % addvars(T, var1, ..., varN) names them after the inputs. The options are NewVariableNames, Before and After.
  %
  % Example:
  %   addvars(table([1; 2]), [3; 4], 'NewVariableNames', 'b', 'Before', 1)
  defaults = struct('NewVariableNames', [], 'Before', [], 'After', []);
  count = 0;
  while count < numel(varargin) && ~(compat_is_text(varargin{count + 1}) && ~iscell(varargin{count + 1}) && ...
                                     size(varargin{count + 1}, 1) == 1 && isfield(defaults, char(varargin{count + 1})))
    count = count + 1;
  end
  options = compat_named_values('addvars', defaults, varargin(count + 1:end));
  added = size(T, 2) + (1:count);
  names = compat_numbered_names('Var', added);
  for k = 1:count
    if ~isempty(inputname(k + 1))
      names{k} = inputname(k + 1);
    end
  end
  if ~isempty(options.NewVariableNames)
    names = options.NewVariableNames;
  end
  more = table(varargin{1:count}, 'VariableNames', names);
  if istimetable(T)
    T = compat_timetable([timetable2table(T), more]);
  else
    T = [T, more];
  end
  for side = {'Before', 'After'}
    if ~isempty(options.(side{1}))
      T = movevars(T, added, side{1}, options.(side{1}));
    end
  end
end
