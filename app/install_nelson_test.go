package app_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/testenv"
)

func TestInstallNelson(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	nelson, user := testenv.Nelson(t), testenv.NewUser(t)
	says := func(command *exec.Cmd, want string) string {
		t.Helper()
		command.Stderr = nil
		said, _ := command.CombinedOutput()
		if !strings.Contains(string(said), want) {
			t.Fatalf("%q does not say %q: %s", command.Args, want, said)
		}
		return strings.TrimSpace(string(said))
	}
	ours := func(args ...string) *exec.Cmd { return user.Command(t, testenv.Server, args...) }
	theirs := func(code string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), nelson.Executable, "--quiet", "--noipc", "-e", "try; "+code+"; catch e; disp(e.message); end; exit(0)")
		command.Env = append(user.Env, "QT_QPA_PLATFORM=offscreen")
		return command
	}
	const chart = "h = histogram([1 1 2]); set(h, 'facecolor', 'r'); disp([greeting, mat2str(get(h, 'Values'))])"

	modules := says(theirs("disp(usermodulesdir())"), "")
	own, err := json.Marshal(filepath.Dir(user.Write(t, "it's mine/loader.m", "greeting = 'héllo';")))
	list := filepath.Join(modules, "modules.json")
	if err != nil || os.MkdirAll(modules, 0o700) != nil || os.WriteFile(list, []byte(`{"mine": {"path": `+string(own)+`, "version": "1.0.0", "load": true}}`), 0o600) != nil {
		t.Fatal("cannot write", list, err)
	}

	says(ours("install", "nelson", "--print"), `"nelson_mcp"`)
	says(theirs(chart), "histogram")
	says(ours("install", "nelson"), "Restart Nelson")
	says(theirs(chart), "héllo[2 1]")
	says(ours("install", "nelson"), "Nothing to change")
	says(ours("install", "nelson", "--config=x"), "means nothing")
	says(ours("uninstall", "nelson"), "gone")
	says(theirs("disp([greeting, num2str(exist('histogram'))])"), "héllo0")

	if err := os.Mkdir(filepath.Join(modules, "nelson_mcp"), 0o700); err != nil {
		t.Fatal("the folder is left:", err)
	}
	says(ours("install", "nelson"), "in the way")
	says(ours("uninstall", "nelson"), "Nothing to change")
}
