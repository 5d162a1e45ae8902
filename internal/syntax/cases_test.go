package syntax_test

import "nelson-mcp/internal/syntax"

// sound is code that Nelson 1.17 parses. TestCasesAgreeWithNelson checks this
// list and the next against the real thing.
var sound = []string{
	"", "% only a comment", "x = 1", "x = 1;;\r\n\r\ny = 2,, z = 3",
	"y = x'; z = [x' x']; w = x.'; s = 'it''s'; t = \"a \"\"b\"\"\";",
	"s = 'déjà % vu'; % où\n",
	"s = 'two\nlines';",
	"a = [1 -2, 3 - 4; +5 (6) ~7];",
	"a = [1 2 ...\n 3; % row\n\n 4 5 6\n];",
	"c = {'a' 'b'; \"c\" \"d\"; {} []};",
	"n = [1d3 .5 5. 1e-3 2i 3j 12u8 1i64 1.5f32];",
	"x(end).a{2}.('b')(:, end - 1) = f(1)(1);",
	"f = @(x, y) x + y; g = @sin; h = @() 1; c = {@(x)x, (@(y) y)};",
	"[~, i] = max(x); [a b] = size(x); [p, q] = c{:}; [r] = f;",
	"plot(x, Color = 'r');",
	"hold on; format long g\ncd ../data\nload a.mat\ndisp 'a' 2",
	"dbstop in outer>inner at 3",
	"%{\nnot code '\n%}\nx = 1 %{ inline %} + 2;",
	"x = a != b || a <> c && ~d | e & -f ^ -2;",
	"if (x) disp(1), elseif y, else, end",
	"if x\nelse if y\nend\nend",
	"for k = 1:3, end\nparfor (k = 1:3)\nend\nwhile x; break; end",
	"switch x\n% note\ncase {1, 2}\nreturn\notherwise\nend",
	"try\nx;\ncatch err\ny;\nend\ntry, catch, end",
	"function probe\nend",
	"function [a, b] = probe(x)\na = 1;\nendfunction\nfunction g()\nif 1, end\nend",
	"function probe()\nx = 1;\nfunction g()\ny = 2;",
	"function probe(x, y)\narguments\nx (1,:) double {mustBeFinite, mustBeReal}\ny char = 'a'\nend\nend",
	"properties = 1; methods(x); events",
}

// faulty is code that Nelson 1.17 refuses, with the first error that we give.
var faulty = []struct {
	code         string
	cause        syntax.Cause
	line, column int
	message      string
}{
	{"s = 'abc;\nt = 1;", syntax.Malformed, 1, 5, "not closed"},
	{"s = 'abc;\nt = 'd';", syntax.Malformed, 1, 5, "not closed"},
	{"x = (1 + 2;", syntax.Malformed, 1, 5, "has no `)`"},
	{"x = [1 2\ny = 3;", syntax.Malformed, 1, 5, "has no `]`"},
	{"x = f(1];", syntax.Malformed, 1, 8, "expected `)`"},
	{"x = f(1,\n2);", syntax.Malformed, 1, 9, "needs `...`"},
	{"x = 1 +;", syntax.Malformed, 1, 8, "expected a value"},
	{"s = 'é'; x = 2x;", syntax.Malformed, 1, 15, "write `*`"},
	{"x = 1e;", syntax.Malformed, 1, 5, "exponent"},
	{"x = -1u8;", syntax.Malformed, 1, 6, "unsigned"},
	{"x = ‘a’;", syntax.Malformed, 1, 5, "U+2018"},
	{"x = 1;\ry = 2;\r", syntax.Malformed, 1, 7, "carriage return"},
	{"x = 1;\nif x\ny = 2;", syntax.Malformed, 2, 1, "`if` has no `end`"},
	{"x = 1;\nend", syntax.Malformed, 2, 1, "closes nothing"},
	{"else", syntax.Malformed, 1, 1, "out of place"},
	{"if a\nelse\nelse\nend", syntax.Malformed, 3, 1, "cannot follow"},
	{"if x = 1\nend", syntax.Malformed, 1, 6, "`==`"},
	{"a + b = 1", syntax.Malformed, 1, 7, "can be assigned"},
	{"[a, b] = 1", syntax.Malformed, 1, 10, "deal"},
	{"[a, b\n] = size(x);", syntax.Malformed, 1, 1, "list of outputs"},
	{"x = [~, 1];", syntax.Malformed, 1, 6, "lone `~`"},
	{"switch x\ny = 1;\nend", syntax.Malformed, 2, 1, "must follow a `case`"},
	{"dir = f(1);", syntax.Malformed, 1, 1, "another name"},

	{"x = 1 # note", syntax.Foreign, 1, 7, "write `%`"},
	{"// note", syntax.Foreign, 1, 1, "`//`"},
	{"if x\nendif", syntax.Foreign, 2, 1, "write `end`"},
	{"x *= a + b;", syntax.Foreign, 1, 1, "write `x = x * (a + b)`"},
	{"k++;", syntax.Foreign, 1, 1, "write `k = k + 1`"},
	{"y = x(k--);", syntax.Foreign, 1, 8, "`--`"},
	{"x .*= 2;", syntax.Foreign, 1, 1, "write `x = x .* 2`"},
	{"a = b = 0;", syntax.Foreign, 1, 7, "do not chain"},
	{"disp(f\"{x}\")", syntax.Foreign, 1, 6, "f-strings"},
	{"return x", syntax.Foreign, 1, 8, "no value"},
	{"y = !x;", syntax.Foreign, 1, 5, "write `~`"},
	{"!ls -l", syntax.Foreign, 1, 1, "system("},
	{"y = x ** 2;", syntax.Foreign, 1, 7, "write `^`"},
	{"y = x[0];", syntax.Foreign, 1, 6, "from 1"},
	{"y = [1 2](1);", syntax.Foreign, 1, 10, "indexes only names"},
	{"y = a ? 1 : 2;", syntax.Foreign, 1, 7, "`?:`"},
	{"if a and b\nend", syntax.Foreign, 1, 6, "write `&&`"},
	{"if not a\nend", syntax.Foreign, 1, 4, "write `~`"},
	{"if x > 1:\nend", syntax.Foreign, 1, 9, "drop it"},
	{"if x\nelif y > 1\nend", syntax.Foreign, 2, 1, "write `elseif`"},
	{"for k in range(3)\nend", syntax.Foreign, 1, 7, "`in` is not Nelson"},
	{"function probe(x = 1)\nend", syntax.Foreign, 1, 18, "default"},

	{"print -dpng out.png; x = 1", syntax.Quirk, 1, 1, "write `print('-dpng', 'out.png')`"},
	{"addpath ../lib", syntax.Quirk, 1, 1, "write `addpath('../lib')`"},
	{"axis -1 1 % wide", syntax.Quirk, 1, 1, "write `axis('-1', '1')`"},
	{"if x, cd ../a, end", syntax.Quirk, 1, 7, "write `cd('../a')`"},
	{"save a.mat b.c -v7 'it''s'#1 [1, 2]", syntax.Quirk, 1, 1, "write `save('a.mat', 'b.c', '-v7', 'it''s#1', '[1, 2]')`"},
	{"x = 0x1F;", syntax.Quirk, 1, 5, "hex2dec('1F')"},
	{"x = [1, 2,\n3, 4];", syntax.Quirk, 1, 10, "comma at the end"},
	{"x = [1 % a\n% b\n2];", syntax.Quirk, 2, 4, "comment line"},
	{"x = [\n];", syntax.Quirk, 1, 5, "empty brackets"},
	{"c = {1 @sin};", syntax.Quirk, 1, 7, "needs a comma"},
	{"c = {1 \"a\"};", syntax.Quirk, 1, 7, "needs a comma"},
	{"c = {@(x) x};", syntax.Quirk, 1, 6, "in parentheses"},
	{"y = x'';", syntax.Quirk, 1, 7, "start of a string"},
	{"x = 1...\n+ 2;", syntax.Quirk, 1, 6, "needs a space"},
	{"x = 1 ...", syntax.Quirk, 1, 7, "a line after"},
	{"function probe(x)\narguments\nx = [1 ...\n2]\nend\nend", syntax.Quirk, 3, 8, "line by line"},
	{"function probe(x)\narguments\nx\nend;\nend", syntax.Quirk, 4, 1, "alone on its line"},
	{"s.end = 1;", syntax.Quirk, 1, 3, "field name"},
	{"f = @a.b;", syntax.Quirk, 1, 6, "dotted"},
	{"[a, b] = s.f(1);", syntax.Quirk, 1, 10, "in a variable first"},
	{"if x, y = 1 end", syntax.Quirk, 1, 13, "before `end`"},
	{"switch x\ncase 1\ncase 2\ny;\nend", syntax.Quirk, 2, 1, "fall through"},
	{"switch x % why\n\ncase 1\ny;\nend", syntax.Quirk, 2, 1, "first `case`"},
	{"try\nx;\ncatch err\nend", syntax.Quirk, 3, 1, "drop the name"},
	{"function probe(~)\nend", syntax.Quirk, 1, 16, "give it a name"},
	{"function probe()\n", syntax.Quirk, 1, 1, "neither a statement"},
	{"function probe(o)\narguments\no.Size double = 1\nend\nend", syntax.Quirk, 3, 2, "name-value"},

	{"x = 1;\nfunction f()\nend", syntax.FunctionInScript, 2, 1, "in a script"},
	{"function probe()\nfunction g()\nend\nend", syntax.NeedsVersion2, 2, 1, "nested"},
	{class, syntax.NeedsVersion2, 1, 1, "classdef"},
}

const class = `classdef (Sealed) Probe < handle & a.Base
  properties (Access = private, Constant)
    Size (1, 1) double {mustBePositive} = 1
    Name
  end
  events
    Changed
  end
  enumeration
    Small (1), Large (2)
  end
  methods (Access = ?Friend)
    function obj = Probe(n)
      obj = obj@Base(n);
      properties(obj)
    end
    function n = get.Size(obj)
      n = obj.Size;
    end
    function k = end(obj, ~, ~)
      k = obj.Size;
    end
  end
end
`
