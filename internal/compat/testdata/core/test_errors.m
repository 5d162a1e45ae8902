% Nelson only
cases = {'error(''n is %d'', 3)', '', 'n is 3'
         'error(''a:b'', ''%s is %.1f'', ''n'', 3)', 'a:b', 'n is 3.0'
         'error("a:b", "n is %d", 3)', 'a:b', 'n is 3'
         'error(''Value: %s'', ''x'')', '', 'Value: x'
         'error(''50% of a\n'')', '', '50% of a\n'
         'error(''a:b'')', '', 'a:b'
         'error(''a:b'', ''50%% or 5% of\tit'')', 'a:b', ['50% or 5% of', char(9), 'it']
         'error(struct(''message'', ''m %d'', ''identifier'', ''a:b''))', 'a:b', 'm %d'
         'error(struct(''message'', ''m''))', '', 'm'
         'assert(false)', 'MATLAB:assertion:failed', 'Assertion failed.'
         'assert(0, ''plain %d'')', '', 'plain %d'
         'assert(false, ''n is %d'', 3)', '', 'n is 3'
         'assert(false, ''a:b'', ''n is %d'', 3)', 'a:b', 'n is 3'
         'throw(MException(''a:b'', ''n is %d'', 3))', 'a:b', 'n is 3'};
for k = 1:size(cases, 1)
  got = {};
  try
    eval([cases{k, 1}, ';']);
  catch failure
    got = {['<', failure.identifier, '>'], failure.message};
  end
  expect(got, {['<', cases{k, 2}, '>'], cases{k, 3}});
end
error('');
error(struct('message', {}));
assert(true, 'a:b', 'n is %d', 3);
assert(2);
refuses(@() assert([true true]), 'logical scalar');

% The stack starts at the caller's line.
here = dbstack();
try
  error('a:b', 'n is %d', 3);
catch failure
  expect({failure.stack(1).name, failure.stack(1).line}, {'test_errors', here(1).line + 2});
end
try
  assert(false, 'n is %d', 3);
catch failure
  expect({failure.stack(1).name, failure.stack(1).line}, {'test_errors', here(1).line + 7});
end

% The layer's own messages are finished: a backslash in one is no escape.
refuses(@() round(1, 'TieBreaker', 'C:\temp'), 'C:\temp');

warning('a:b', 'n is %d', 3);
[message, identifier] = lastwarn();
expect({message, identifier}, {'n is 3', 'a:b'});
warning("%s!", "text");
expect(lastwarn(), 'text!');
warning('off', 'a:other');
previous = warning('off', 'a:b');
expect(previous.state, 'on');
expect(isempty(evalc('warning(''a:b'', ''n is %d'', 4)')), true);
warning(previous);
expect(warning('query', 'a:b'), previous);
other = warning('query', 'a:other');
expect(other.state, 'off');
