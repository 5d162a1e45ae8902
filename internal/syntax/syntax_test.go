package syntax_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/syntax"
)

func TestSoundCode(t *testing.T) {
	for _, code := range sound {
		if errs := syntax.Parse(code).Errors; len(errs) > 0 {
			t.Errorf("%q: %v", code, errs)
		}
	}
}

func TestFaultyCode(t *testing.T) {
	for _, c := range faulty {
		for _, code := range []string{c.code, strings.ReplaceAll(c.code, "\n", "\r\n")} {
			f := syntax.Parse(code)
			if len(f.Errors) == 0 {
				t.Errorf("%q: no error", code)
				continue
			}
			e := f.Errors[0]
			if line, column := f.Position(e.Start); e.Cause != c.cause || line != c.line || column != c.column || !strings.Contains(e.Message, c.message) {
				t.Errorf("%q: got cause %d at %d:%d %q, want %+v", code, e.Cause, line, column, e.Message, c)
			}
			if fatal := f.Err() != nil; fatal != e.Fatal() {
				t.Errorf("%q: the first error is %+v, yet Err() = %v", code, e, f.Err())
			}
		}
	}
}

func TestRecoveryReportsEachFaultOnce(t *testing.T) {
	f := syntax.Parse(`a = (1 + ;
ok = 1;
for k = 1:3
  b = [1 2
  c = 'open;
  if k > , d = 1; end
  e += 1;
endfor
g = f(1));
`)
	var lines []int
	for _, e := range f.Errors {
		lines = append(lines, f.Line(e.Start))
	}
	if want := []int{1, 4, 5, 6, 7, 8, 9}; !slices.Equal(lines, want) {
		t.Errorf("errors on lines %v, want %v: %v", lines, want, f.Errors)
	}
}

// shape writes an expression with its grouping made plain.
func shape(f *syntax.File, x syntax.Expr) string {
	all := func(xs []syntax.Expr) []string {
		var parts []string
		for _, x := range xs {
			parts = append(parts, shape(f, x))
		}
		return parts
	}
	switch x := x.(type) {
	case *syntax.Binary:
		text := shape(f, x.Operands[0])
		for i, op := range x.Ops {
			text += f.Text(op) + shape(f, x.Operands[i+1])
		}
		return "<" + text + ">"
	case *syntax.Unary:
		return "<" + f.Text(x.Op) + shape(f, x.X) + ">"
	case *syntax.Transposed:
		return "T<" + shape(f, x.X) + ">"
	case *syntax.Matrix:
		return "[" + strings.Join(all(x.Elements), "|") + "]"
	case *syntax.Lambda:
		return "@" + shape(f, x.Body)
	}
	return f.Text(x)
}

func TestGrouping(t *testing.T) {
	for code, want := range map[string]string{
		"a + b * c - d":        "<a+<b*c>-d>",
		"-a ^ 2 * b":           "<<-<a^2>>*b>",
		"~a == b:c + 1 || d":   "<<<~a>==<b:<c+1>>>||d>",
		"a & b | c && d":       "<<<a&b>|c>&&d>",
		"a ^ b'":               "<a^T<b>>",
		"@(x) x + 1":           "@<x+1>",
		"[a -b]":               "[a|<-b>]",
		"[a - b, c-d]":         "[<a-b>|<c-d>]",
		"[f (1) g(2 -3)]":      "[f|(1)|g(2 -3)]",
		"[a' 'b' c ']']":       "[T<a>|'b'|c|']']",
		"[a ~= b ~c]":          "[<a~=b>|<~c>]",
		"[a ... note\n -b]":    "[a|<-b>]",
		"[a ... % note\n - b]": "[<a-b>]",
		"1./x":                 "<1./x>",
	} {
		f := syntax.Parse("y = " + code)
		if got := shape(f, f.Body[0].(*syntax.Assign).Value); got != want || len(f.Errors) > 0 {
			t.Errorf("%q: got %s %v, want %s", code, got, f.Errors, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nest := func(open, middle, closer string, n int) string {
		return strings.Repeat(open, n) + middle + strings.Repeat(closer, n)
	}
	for _, parts := range [][3]string{{"(", "1", ")"}, {"[", "1", "]"}, {"f(", "1", ")"}, {"-", "1", ""}, {"@()", "1", ""}, {"if x\n", "", "end\n"}, {"function f\n", "", "end\n"}} {
		if err := syntax.Parse(nest(parts[0], parts[1], parts[2], syntax.MaxNesting-1)).Err(); err != nil {
			t.Errorf("%q within the limit: %v", parts, err)
		}
		if err := syntax.Parse(nest(parts[0], parts[1], parts[2], 50_000)).Err(); err == nil || !strings.Contains(err.Error(), "limit of 200") {
			t.Errorf("%q past the limit: %v", parts, err)
		}
	}
	if read := len(syntax.Parse(nest("(", "1", ")", 50_000)).Tokens); read > 3*syntax.MaxNesting {
		t.Errorf("%d tokens were read of code that is nested too deep", read)
	}
	if err := syntax.Parse(strings.Repeat(" ", syntax.MaxSize+1)).Err(); err == nil || !strings.Contains(err.Error(), "4 MiB") {
		t.Errorf("past the size limit: %v", err)
	}
	if err := syntax.Parse("x = 1" + strings.Repeat(" + a.b(1)'", 20_000)).Err(); err != nil {
		t.Errorf("a long chain is not nesting: %v", err)
	}
}

func TestDecode(t *testing.T) {
	if got, err := syntax.Decode([]byte("\xef\xbb\xbfé = 1\r\n")); got != "é = 1\r\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, data := range []string{"x = 1; % caf\xe9\n", "%{\n\xe9 '\n%}\ns = 'é';", "x = [1 ... \xb5m\n2];", "%{\n%{\n%}\n\xe9\n%}", "hold on % \xe9"} {
		if got, err := syntax.Decode([]byte(data)); got != data || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
	for data, line := range map[string]int{"% \xe9\nb\ns = '% caf\xe9';\n": 3, "% \xe9\n% \x00": 2, "disp caf\xe9": 1, "\n!echo \xe9": 2, "\xff\xfex\x00": 1, "x\x00=\x00": 1, "ok\n\x89PNG": 2} {
		_, err := syntax.Decode([]byte(data))
		if want := fmt.Sprintf("line %d ", line); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestFunctions(t *testing.T) {
	for code, want := range map[string][]string{
		"x = 1; % function no\ns = 'function no';": nil,
		"y = (;\nfunction a = f(x)\n if x(end), a = 1; end\nend\nz = f(1)\nfunction g, end;": {
			"f: function a = f(x)\n if x(end), a = 1; end\nend", "g: function g, end"},
		"function f\nx += 1;\nendfunction\nf":     {"f: function f\nx += 1;\nendfunction"},
		"function f\nfunction g\nend\nend":        {"f: function f\nfunction g\nend\nend"},
		"function f\nx = 1;\nfunction g\ny = 2;":  {"f: function f\nx = 1;", "g: function g\ny = 2;"},
		"x = 1;\nfunction f\nif x\nend\ndisp(x);": nil,
	} {
		var got []string
		for _, f := range syntax.Functions(code) {
			got = append(got, f.Name+": "+code[f.Start:f.End])
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", code, diff)
		}
	}
}

func TestHighlight(t *testing.T) {
	const code = "if x' > 1e3, s = 'if'; end % done\nt = \"open"
	names := map[syntax.Class]string{syntax.ClassKeyword: "keyword", syntax.ClassString: "string", syntax.ClassNumber: "number", syntax.ClassComment: "comment"}
	var got []string
	for _, s := range syntax.Highlight(code) {
		got = append(got, names[s.Class]+" "+code[s.Start:s.End])
	}
	if diff := cmp.Diff([]string{"keyword if", "number 1e3", "string 'if'", "keyword end", "comment % done", `string "open`}, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzParse(f *testing.F) {
	for _, code := range sound {
		f.Add(code)
	}
	for _, c := range faulty {
		f.Add(c.code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		file := syntax.Parse(code)
		end := 0
		for _, token := range file.Tokens {
			if gap := code[end:token.Start]; strings.Trim(gap, " \t") != "" {
				t.Fatalf("no token holds %q", gap)
			}
			end = token.End
		}
		if file.Tokens != nil && end != len(code) {
			t.Fatalf("the tokens stop at %d of %d", end, len(code))
		}
		within := func(n syntax.Node) bool {
			if e := n.Bounds(); e.Start < 0 || e.Start > e.End || e.End > len(code) {
				t.Fatalf("%#v lies outside the source", n)
			}
			return true
		}
		syntax.InspectAll(file.Body, within)
		for _, e := range file.Errors {
			within(e)
		}
		end = 0
		for _, s := range syntax.Highlight(code) {
			if s.Start < end || s.End <= s.Start || s.End > len(code) {
				t.Fatalf("span %v after %d", s, end)
			}
			end = s.End
		}
		end = 0
		for _, s := range syntax.Functions(code) {
			if s.Start < end || !strings.HasPrefix(code[s.Start:s.End], "function") {
				t.Fatalf("function %v after %d", s, end)
			}
			end = s.End
		}
	})
}

func BenchmarkFunctionsOfOneLine(b *testing.B) {
	for b.Loop() {
		syntax.Functions("y = sin(x) + 1;")
	}
}
