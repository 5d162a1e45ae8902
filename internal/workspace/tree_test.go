package workspace_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/workspace"
)

func within(t *testing.T, dir string) workspace.Tree {
	t.Helper()
	root, err := workspace.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return workspace.Within(root)
}

func TestLinksCannotLeadOut(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{"outside.m": "secret", "root/a.m": "inside"})
	root := filepath.Join(dir, "root")
	testenv.Link(t, filepath.Join(dir, "outside.m"), filepath.Join(root, "out.m"))
	testenv.Link(t, filepath.Join(root, "a.m"), filepath.Join(root, "in.m"))
	tree := within(t, root)
	for _, name := range []string{"out.m", "../outside.m", "../missing.m"} {
		path := filepath.Join(root, name)
		if _, err := tree.Read(path); !errors.Is(err, workspace.ErrLeavesTree) {
			t.Errorf("reading %s: %v", name, err)
		}
		if err := tree.Replace(path, []byte("secret"), nil); !errors.Is(err, workspace.ErrLeavesTree) {
			t.Errorf("replacing %s: %v", name, err)
		}
	}
	if err := tree.Replace(filepath.Join(root, "in.m"), []byte("inside"), []byte("new")); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(root, "a.m")); string(got) != "new" {
		t.Errorf("the link's target holds %q", got)
	}
}

func TestReplace(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{"a.m": "old"})
	path := filepath.Join(dir, "a.m")
	for _, c := range []struct {
		mode              os.FileMode
		old, fault, after string
	}{
		{0o444, "old", "read-only", "old"},
		{0o644, "stale", "changed it meanwhile", "old"},
		{0o770, "old", "", "new"},
	} {
		if err := os.Chmod(path, c.mode); err != nil {
			t.Fatal(err)
		}
		err := workspace.Tree{}.Replace(path, []byte(c.old), []byte("new"))
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+v: %v", c, err)
		}
		got, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(dir)
		if string(got) != c.after || len(entries) != 1 {
			t.Errorf("%+v: left %q and %v", c, got, entries)
		}
		if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != c.mode {
			t.Errorf("%+v: the mode is now %v", c, info.Mode())
		}
	}
}

func TestReadRefusesWhatIsTooLarge(t *testing.T) {
	path := filepath.Join(testenv.Folder(t, map[string]string{"a.m": ""}), "a.m")
	if err := os.Truncate(path, syntax.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := (workspace.Tree{}).Read(path); !errors.Is(err, syntax.ErrTooLarge) {
		t.Error(err)
	}
}

func TestNearestStopsAtTheRoot(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{"c.json": "", "root/a/c.json": "", "root/a/b/x.m": "", "root/d/x.m": ""})
	find := func(tree workspace.Tree, folder string) string {
		n := workspace.Nearest[string]{Tree: tree, Name: "c.json", Default: "none", Load: func(path string) (string, error) {
			return workspace.Relative(dir, path), nil
		}}
		got, _ := n.For(filepath.Join(dir, folder))
		return got
	}
	confined := within(t, filepath.Join(dir, "root"))
	got := []string{find(confined, "root/a/b"), find(confined, "root/d"), find(workspace.Tree{}, "root/d")}
	if want := []string{"root/a/c.json", "none", "c.json"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFunctions(t *testing.T) {
	dir := testenv.Folder(t, map[string]string{"a.m": "", "b.txt": "", "lib/+pack/c.m": "", "@shape/area.m": "", "fast.nexglx": "", ".git/d.m": ""})
	got := slices.Sorted(maps.Keys(workspace.Functions(dir)))
	if want := []string{"a", "area", "c", "fast", "pack", "shape"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
