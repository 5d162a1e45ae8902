package app_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/testenv"
)

func TestInstallNelson(t *testing.T) {
	t.Parallel()
	nelson, user := testenv.Nelson(t), testenv.NewUser(t)
	const own = "greeting = 'héllo';\r\n"
	startup := user.Write(t, "it's mine/startup.m", own)
	user.Env = append(user.Env, "NELSON_USERPATH="+filepath.Dir(startup))
	says := func(command *exec.Cmd, want string) {
		t.Helper()
		command.Stderr = nil
		if said, _ := command.CombinedOutput(); !strings.Contains(string(said), want) {
			t.Fatalf("%q does not say %q: %s", command.Args, want, said)
		}
	}
	ours := func(args ...string) *exec.Cmd { return user.Command(t, testenv.Server, args...) }
	theirs := func() *exec.Cmd {
		command := exec.CommandContext(t.Context(), nelson.Executable, "--quiet", "--noipc", "-e",
			"try; h = histogram([1 1 2]); set(h, 'facecolor', 'r'); disp([greeting, mat2str(get(h, 'Values'))]); catch; disp([greeting, ' alone']); end; exit(0)")
		command.Env = append(user.Env, "QT_QPA_PLATFORM=offscreen")
		return command
	}

	says(ours("install", "nelson", "--print"), "addpath(")
	says(theirs(), "héllo alone")
	says(ours("install", "nelson"), "Restart Nelson")
	says(theirs(), "héllo[2 1]")
	says(ours("install", "nelson"), "Nothing to change")
	says(ours("install", "nelson", "--config=x"), "means nothing")
	says(ours("uninstall", "nelson"), "gone")
	folder := filepath.Join(filepath.Dir(startup), "nelson-mcp")
	text, _ := os.ReadFile(startup)
	if _, err := os.Stat(folder); err == nil || string(text) != own {
		t.Errorf("the folder is left, or startup.m is %q", text)
	}

	user.Write(t, "it's mine/nelson-mcp/notes.txt", "")
	says(ours("install", "nelson"), "in the way")
	says(ours("uninstall", "nelson"), "Nothing to change")
}
