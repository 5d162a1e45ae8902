package app_test

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"nelson-mcp/internal/testenv"
)

// TestSourceCommands runs testdata/source, where "exits N ARGS…" runs nelson-mcp
// and checks its exit code. PATH leads to no Nelson.
func TestSourceCommands(t *testing.T) {
	binary := testenv.Binary(t, testenv.Server)
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "source"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				got := 0
				err := ts.Exec(binary, args[1:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					got = exit.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("the exit code is %d", got)
				}
			},
		},
	})
}
