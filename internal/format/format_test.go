package format

import (
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
)

var lines = map[string]string{
	"x=1+2*3 ;y = - x ;":            "x = 1 + 2 * 3; y = -x;",
	"y = f ( a ,b ) ( 1 : 2 , : )":  "y = f(a, b)(1:2, :)",
	"s . a { 1 } .b=~ x&&y.^2":      "s.a{1}.b = ~x && y .^ 2",
	"a=[ 1   -2,3 -  4;x' (5) ]":    "a = [1 -2, 3 - 4; x' (5)]",
	"a=[1-2 -3]":                    "a = [1 - 2 -3]",
	"[~,i]=max(x)":                  "[~, i] = max(x)",
	"f=@ (x)-x;g=@ sin":             "f = @(x) -x; g = @sin",
	"c={@(x)x+1,@(y)-y}":            "c = {@(x)x + 1, @(y)-y}",
	"if(x)  disp(1),else,end":       "if (x) disp(1), else, end",
	"x=1;%a  b  ":                   "x = 1; %a  b",
	"s='a  +b';t=\"%\"":             "s = 'a  +b'; t = \"%\"",
	"plot(x,Color='r')":             "plot(x, Color = 'r')",
	"hold  on;cd ../a+b":            "hold  on; cd ../a+b",
	"x=a- -b":                       "x = a - -b",
	"x = 1":                         "x = 1",
	"clear -all":                    "clear -all",
	"y=1./x+2.^x+3 ./x":             "y = 1./x + 2.^x + 3 ./ x",
	"y=1 .'":                        "y = 1 .'",
	"dir='a'":                       "dir='a'",
	"y=a-1i8":                       "y = a-1i8",
	"x=1 %{ a %}+2":                 "x = 1 %{ a %}+ 2",
	"s='two  \n  lines';":           "s = 'two  \n  lines';",
	"c=['a'...\n'b'];":              "c = ['a'...\n'b'];",
	"if x\r\ny=1;\r\nend":           "if x\r\n  y = 1;\r\nend\r",
	"\tx = 1;\t\n \n\n\ty = 'é';\t": "x = 1;\n\n\ny = 'é';",
}

func TestSpacing(t *testing.T) {
	for code, want := range lines {
		if got, err := Source(code, DefaultStyle); got != want+"\n" || err != nil {
			t.Errorf("%q: got %q, %v; want %q", code, got, err, want)
		}
	}
}

func layouts(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/layout.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestIndentation(t *testing.T) {
	for _, file := range layouts(t) {
		want := string(file.Data)
		for _, indent := range []string{"", "\t   "} {
			var flat strings.Builder
			for line := range strings.Lines(want) {
				if !strings.HasPrefix(strings.TrimSpace(line), "prose") {
					line = indent + strings.TrimLeft(line, " ")
				}
				flat.WriteString(line)
			}
			got, err := Source(flat.String(), DefaultStyle)
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Errorf("%s: %v\n%s", file.Name, err, diff)
			}
		}
	}
}

func TestIndentOnly(t *testing.T) {
	got, err := Source("if x\ny=1+2 ;  %a \nend", Style{IndentSize: 4})
	if want := "if x\n    y=1+2 ;  %a \nend"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	for code, want := range map[string]string{
		"x = 1;\ny = 'open;\n": "line 2, column 5",
		"x += 1;":              "`+=`",
		strings.Repeat("if x\n", 150) + strings.Repeat("y\n", 20_000) + strings.Repeat("end\n", 150): "4 MiB",
	} {
		if _, err := Source(code, DefaultStyle); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", code, err, want)
		}
	}
}

func TestGuardSeesAChangeOfMeaning(t *testing.T) {
	for before, after := range map[string]string{
		"x = [a -b];":   "x = [a - b];",
		"x = [f (1)];":  "x = [f(1)];",
		"y = 1./x;":     "y = 1 ./ x;",
		"dir=1;":        "dir = 1;",
		"c = {@(x)x};":  "c = {@(x) x};",
		"s = 'a  b';":   "s = 'a b';",
		"x = 1; y = 2;": "x = 1;",
		"x = 1;":        "x = 1; y = 2;",
	} {
		if sameProgram(syntax.Parse(before), syntax.Parse(after)) == nil {
			t.Errorf("%q passed for %q", after, before)
		}
	}
}

func FuzzFormat(f *testing.F) {
	for code := range lines {
		f.Add(code, true)
	}
	for _, file := range layouts(f) {
		f.Add(string(file.Data), false)
	}
	ink := func(s string) string { return strings.Join(strings.FieldsFunc(s, unicode.IsSpace), "") }
	f.Fuzz(func(t *testing.T, code string, full bool) {
		style := Style{IndentSize: 3, Full: full}
		once, err := Source(code, style)
		if err != nil {
			return
		}
		if ink(once) != ink(code) {
			t.Fatalf("more than blanks changed: %q", once)
		}
		if twice, err := Source(once, style); twice != once || err != nil {
			t.Fatalf("once: %q\ntwice: %q, %v", once, twice, err)
		}
		if diff := (Change{"a.m", code, once}).Diff("a.m"); (diff == "") != (once == code) {
			t.Fatalf("diff %q", diff)
		}
	})
}

func BenchmarkScaling(b *testing.B) {
	testenv.Scaling(b, func(code string) {
		if formatted, err := Source(code, DefaultStyle); err == nil {
			Change{"a.m", code, formatted}.Diff("a.m")
		}
	})
}
