% Nelson only
t = datetime(2024, 3, 1, 10, 30, 15.25);
expect(class(t), 'datetime');
expect(datevec(t), [2024, 3, 1, 10, 30, 15.25]);
expect([year(t), month(t), day(t), hour(t), minute(t), second(t), weekday(t)], [2024, 3, 1, 10, 30, 15.25, 6]);
expect([t.Year, t.Second, quarter(t), week(t), day(t, 'dayofyear')], [2024, 15.25, 1, 9, 61]);
expect(week(datetime(2021, 1, [3, 4]), 'iso-weekofyear'), [53, 1]);
expect([month(t, 'name'), day(t, 'shortname')], {'March', 'Fri'});
expect(char(t), '01-Mar-2024 10:30:15');
expect(char(datetime(2024, 14, 0)), '31-Jan-2025');
expect(char(t, 'eeee, d MMMM yy ''at'' h:mm a'), 'Friday, 1 March 24 at 10:30 AM');
expect(string(t, 'yyyy-MM-dd''T''HH:mm:ss.SSS'), "2024-03-01T10:30:15.250");
expect(datestr(t), '01-Mar-2024 10:30:15');
expect(datestr(t, 'yyyy-mm-dd HH:MM'), '2024-03-01 10:30');
expect(datenum(datetime(2024, 3, 1, 12, 0, 0)), 739312.5);
expect(posixtime(datetime(2001, 9, 9, 1, 46, 40)), 1e9);
expect(abs(datenum(datetime('now')) - now()) < 1e-3, true);
expect(hour(datetime('today')), 0);

% Every day of a cycle of 400 years goes to its parts and back.
cycle = datetime(1800, 1, 1) + (0:146096)';
parts = datevec(cycle);
expect(isequal(datetime(parts), cycle), true);
expect([min(parts(:, 2:3)), max(parts(:, 1:3)), sum(parts(:, 2) == 2 & parts(:, 3) == 29)], [1, 1, 2199, 12, 31, 97]);

% Conversions
expect(datevec(datetime(datenum(t), 'ConvertFrom', 'datenum')), datevec(t), 0);
expect(datevec(datetime(1e9 + 0.125, 'ConvertFrom', 'posixtime')), [2001, 9, 9, 1, 46, 40.125]);
expect(char(datetime(45352.5, 'ConvertFrom', 'excel')), '01-Mar-2024 12:00:00');
expect(char(datetime(2451545, 'ConvertFrom', 'juliandate')), '01-Jan-2000 12:00:00');
expect(char(datetime(20240301, 'ConvertFrom', 'yyyymmdd')), '01-Mar-2024');
expect(second(datetime(1500, 'ConvertFrom', 'epochtime', 'TicksPerSecond', 1000)), 1.5);
refuses(@() datetime(739312), 'ConvertFrom');

% Text
same = {'2024-03-13 14:05', '2024/3/13T14:05:00', '13-Mar-2024 14:05:00', 'March 13, 2024 2:05 PM', ...
        '13.03.2024 14:05', '13/03/2024 14:05'};
expect(datetime(same) == datetime(2024, 3, 13, 14, 5, 0), true(1, 6));
expect(day(datetime(["03/01/2024"; "03/13/2024"])), [1; 13]);
refuses(@() datetime('01/02/2024'), 'dd/MM/yyyy or MM/dd/yyyy');
refuses(@() datetime('2023-02-29'), 'cannot read');
expect(datevec(datetime('01/02/24 12:05 am', 'InputFormat', 'dd/MM/yy hh:mm a')), [2024, 2, 1, 0, 5, 0]);
expect(datevec(datetime('20240301T103015', 'InputFormat', 'yyyyMMdd''T''HHmmss')), [2024, 3, 1, 10, 30, 15]);
expect(isnat(datetime({'2024-03-01', ''}, 'InputFormat', 'yyyy-MM-dd')), [false, true]);
refuses(@() datetime('2024-03-01', 'InputFormat', 'yyyy-mm-dd'), 'MM is the month');
refuses(@() datetime('2024-03-01 10:00', 'InputFormat', 'yyyy-MM-dd'), 'cannot read');

% Differences of stamps are exact.
stamps = datetime({'2024-03-01 10:00:00.001'; '2024-03-01 10:00:00.101'; '2024-03-01 10:00:00.102'});
expect(seconds(diff(stamps)), [0.1; 0.001], 0);
expect(t + seconds(0.1) + seconds(0.2) == t + seconds(0.3), true);

% Arrays
v = datetime(2024, 1, [3, 1, 2]);
expect([size(v), numel(v), length(v'), size(v', 1)], [1, 3, 3, 3, 3]);
expect(day(v([1; 3])), [3, 2]);
expect(day(v(end)), 2);
expect(day(v(:)), [3; 1; 2]);
expect(day(v(v > '2024-01-01')), [3, 2]);
[sorted, order] = sort(v);
expect([day(sorted), order], [1, 2, 3, 2, 3, 1]);
[latest, place] = max(v);
expect([day(latest), place, day(min(v)), day(mean(v)), day(median(v))], [3, 1, 1, 2, 2]);
expect(day(unique([v, v])), 1:3);
expect(ismember(v, v(2)), [false, true, false]);
expect(isbetween(v, v(2), v(3)), [false, true, true]);
v(5) = '2024-01-09';
expect(day(v), [3, 1, 2, NaN, 9]);
expect(day(max(v)), 9);
expect(day(mean(v, 'omitnat')), 3);
expect(cellstr(v(4:5)), {'NaT', '09-Jan-2024'});
expect(day(rmmissing(v)), [3, 1, 2, 9]);
expect(day(fillmissing(v, 'previous')), [3, 1, 2, 2, 9]);
v(isnat(v)) = [];
v.Format = 'dd.MM.';
v.Year = 2025;
expect(char(v(1:2)), ['03.01.'; '01.01.']);
expect(year([v; v]), repmat(2025, 2, 4));
expect(strtrim(evalc('disp(v(1:2))')), '03.01.   01.01.');
expect(size(NaT(2, 3)), [2, 3]);
refuses(@() v > 3, 'cannot be compared');
refuses(@() v + v, 'only a duration');

% Ranges and the calendar
first = datetime(2024, 1, 31);
expect(day(first:first + 2), [31, 1, 2]);
expect(hour(first:hours(8):first + 1), [0, 8, 16, 0]);
expect(size(first:first - 1), [1, 0]);
expect(day(first:calmonths(1):datetime(2024, 4, 30)), [31, 29, 31, 30]);
expect(hour(linspace(first, first + 1, 3)), [0, 12, 0]);
expect(char(first + calyears(1) + calmonths(1) - caldays(1)), '27-Feb-2025');
expect(char(calmonths(14) + caldays(3)), '1y 2mo 3d');
expect(char(dateshift(t, 'start', 'hour')), '01-Mar-2024 10:00:00');
expect(char(dateshift(t, 'start', 'hour', 'nearest')), '01-Mar-2024 11:00:00');
expect(char(dateshift(t, 'start', 'week')), '25-Feb-2024');
expect(char(dateshift(t, 'end', 'month', 'previous')), '29-Feb-2024');
expect(char(dateshift(t, 'end', 'day')), '02-Mar-2024');
expect(day(dateshift(t, 'dayofweek', 'Monday')), 4);
expect(interp1(first + [0, 1], [10, 20], first + hours(6)), 12.5);

% Time zones
zoned = datetime('2024-03-01T10:00:00+02:00', 'TimeZone', 'UTC');
expect(hour(zoned), 8);
zoned.TimeZone = '-05:30';
expect(char(zoned, 'HH:mmXXX'), '02:30-05:30');
expect(zoned == datetime(2024, 3, 1, 8, 0, 0, 'TimeZone', 'UTC'), true);
expect(abs(posixtime(datetime('now', 'TimeZone', '+02:00')) - time()) < 60, true);
refuses(@() zoned - t, 'time zone');
refuses(@() datetime('now', 'TimeZone', 'Europe/Oslo'), 'fixed offset');
