package format

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/workspace"
)

func formatter(t *testing.T, config string) *Formatter {
	t.Helper()
	f, err := New(workspace.Tree{}, config)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFileKeepsItsMarkAndLineEnds(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{
		"nelson-format.json": "\uFEFF{\r\n\"indentSize\": 4\r\n}",
		"mes données/é.m":    "\uFEFFif x\r\ny='é';\r\nend",
	})
	f, path := formatter(t, ""), filepath.Join(dir, "mes données", "é.m")
	change, err := f.Plan(path)
	if err == nil {
		err = f.Apply(change)
	}
	if got, _ := os.ReadFile(path); string(got) != "\uFEFFif x\r\n    y = 'é';\r\nend\r\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDiff(t *testing.T) {
	for change, want := range map[Change]string{
		{"", "a=1;\nb=2;\nc = 3;\nd=4;", "a = 1;\nb = 2;\nc = 3;\nd = 4;\n"}: "@@ -1,4 +1,4 @@\n-a=1;\n-b=2;\n+a = 1;\n+b = 2;\n c = 3;\n-d=4;\n\\ No newline at end of file\n+d = 4;\n",
		{"", "a\n ", "a\n"}: "@@ -1,2 +1,1 @@\n a\n- \n\\ No newline at end of file\n",
		{"", " ", ""}:       "@@ -1,1 +0,0 @@\n- \n\\ No newline at end of file\n",
	} {
		if got := change.Diff("a.m"); got != "--- a.m\n+++ a.m\n"+want {
			t.Errorf("%q: got %q", change.before, got)
		}
	}
}

// With no two lines alike there is one shortest diff, which a library must find too.
func TestDiffIsThatOfALibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		var before, after strings.Builder
		for i := range 2 + random.IntN(40) {
			fmt.Fprintf(&before, "%sline%d\n", map[bool]string{true: " "}[random.IntN(6) == 0], i)
			fmt.Fprintf(&after, "line%d\n", i)
		}
		change := Change{"a.m", before.String(), after.String()}
		if diff := cmp.Diff(udiff.Unified("a.m", "a.m", change.before, change.after), change.Diff("a.m")); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestFiles(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{
		"nelson-format-ignore.json": `{"clangFormatMajorVersion": 20, "excludePathContains": ["**/vendor/", "old_", ""]}`,
		"deep.json":                 `{"includeSubfolders": true, "excludePathContains": ["draft"]}`,
		"a.m":                       "", "old_b.m": "", "notes.txt": "", "lib/c.m": "", "lib/draft.m": "", "lib/vendor/d.m": "",
	})
	for config, want := range map[string][]string{"": {"a.m"}, filepath.Join(dir, "deep.json"): {"a.m", "lib/c.m"}} {
		files, err := formatter(t, config).Files(t.Context(), dir)
		for i, file := range files {
			files[i] = workspace.Relative(dir, file)
		}
		if !slices.Equal(files, want) || err != nil {
			t.Errorf("config %q: got %v, %v", config, files, err)
		}
	}
	_, err := formatter(t, "").Files(t.Context(), filepath.Join(dir, "lib", "vendor", "d.m"))
	if _, ok := errors.AsType[*IgnoredError](err); !ok || !strings.Contains(err.Error(), "File is listed in nelson-format-ignore.json") {
		t.Errorf("an ignored file: %v", err)
	}
}

func TestBrokenConfig(t *testing.T) {
	for config, want := range map[string]string{
		`{"indentSize": 0}`:           "from 1 to 16",
		`{"indentSize": "2"}`:         `"indentSize" must be a whole number`,
		`{"indent": 2}`:               `unknown field "indent"`,
		"{\n\"fullFormat\": true,\n}": "line 3 is not valid JSON",
		`[]`:                          "must be an object",
		`{} {}`:                       "more text",
		``:                            "empty",
	} {
		dir := testenv.Folder(t, map[string]string{"nelson-format.json": config, "a.m": "x=1"})
		_, err := formatter(t, "").Plan(filepath.Join(dir, "a.m"))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "nelson-format.json") {
			t.Errorf("%q: got %v, want %s", config, err, want)
		}
	}
}
