package mcp_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/sandbox"
	"nelson-mcp/internal/testenv"
)

const sandboxed = "--sandbox=workspace"

func needSandbox(t *testing.T) {
	t.Helper()
	if err := sandbox.Available(); err != nil {
		t.Skip("SKIPPED: NOT TESTED WITH THE SANDBOX:", err)
	}
}

func TestSandboxRefusesWritesOutside(t *testing.T) {
	testenv.Long(t)
	needSandbox(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		outside := filepath.Dir(a.user.Write(t, "../outside/old.txt", "kept"))
		a.Eval(fmt.Sprintf("out = '%s'; x = 1;", outside))
		for _, write := range []string{
			"f = fopen([out, '/new.txt'], 'w');",
			"[f, why] = fopen([out, '/old.txt'], 'a');",
			"dlmwrite([out, '/new.csv'], 1)",
			"mkdir([out, '/new'])",
			"plot(1:3); saveas(gcf(), [out, '/new.png'])",
			"diary([out, '/new.txt'])",
			"system(['ln -s ', out, ' link']); f = fopen('link/new.txt', 'w');",
		} {
			a.Refused(evaluate, code(write), "sandbox", a.user.Project)
		}
		for _, command := range []string{"touch OUT/new", "rm OUT/old.txt", "mv OUT/old.txt .", "truncate -s 0 OUT/old.txt", "ln -s OUT $TMPDIR/link"} {
			result := a.Must(evaluate, code(fmt.Sprintf("[status, said] = system('%s 2>&1'); disp(said)", strings.ReplaceAll(command, "OUT", outside))))
			if !hasNotice(result, "sandbox") {
				t.Errorf("%s: %s", command, result.Text)
			}
		}
		a.user.Write(t, "test_write.m", fmt.Sprintf("fopen('%s/new.txt', 'w');", outside))
		a.Refused("run_nelson_test_file", testenv.Args{"target": "test_write.m"}, "sandbox")
		if entries, _ := os.ReadDir(outside); len(entries) != 1 || string(readFile(t, filepath.Join(outside, "old.txt"))) != "kept" {
			t.Errorf("the folder outside now holds %v", entries)
		}
	}, sandboxed)
}

func TestSandboxLetsWorkGoOn(t *testing.T) {
	needSandbox(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.prints(t, "kept = 7; mkdir('sub'); dlmwrite('sub/a.csv', 4); dlmwrite([tempdir(), '/b.csv'], 5); "+
			"fprintf('%d', dlmread('sub/a.csv') + dlmread([tempdir(), '/b.csv']), fopen('missing.txt', 'r'))", "9-1")
		if result := a.Plot("plot(1:3); title('Inside')"); len(result.Images) != 1 || len(result.Data.Notices) > 0 {
			t.Errorf("the plot: %s", result.Text)
		}
		wait := a.begin(t, t.Context(), untilReleased)
		a.Must(stop, nil)
		if _, err := wait(); err != nil {
			t.Fatal(err)
		}
		a.prints(t, "disp(kept)", "7")
	}, sandboxed)
}

func TestSandboxRefusesTCP(t *testing.T) {
	needSandbox(t)
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	connect := fmt.Sprintf(`[status, said] = system('bash -c ": </dev/tcp/%s" 2>&1'); disp(status)`, strings.Replace(listener.Addr().String(), ":", "/", 1))
	for option, want := range map[string]string{"--sandbox=off": "0", sandboxed: "1"} {
		newAgent(t, testenv.AnyEngine(t).Kind, option).prints(t, connect, want)
	}
}

func TestSandboxThatCannotBeEnforcedStopsTheStart(t *testing.T) {
	t.Parallel()
	output, err := testenv.NewUser(t).Command(t, testenv.Server, sandboxed, "--workspace-root="+os.TempDir()).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "--sandbox=workspace cannot be enforced") {
		t.Errorf("got %v: %s", err, output)
	}
}
