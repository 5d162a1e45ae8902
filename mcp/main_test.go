package mcp_test

import (
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// agent is a client of the built server, with the user that it works for.
type agent struct {
	*testenv.Client
	user *testenv.User
	kind library.Engine
}

// onEachEngine runs test against a new server on each engine that is installed.
func onEachEngine(t *testing.T, test func(t *testing.T, a agent), options ...string) {
	t.Helper()
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		test(t, newAgent(t, installation.Kind, options...))
	})
}

func newAgent(t *testing.T, kind library.Engine, options ...string) agent {
	t.Helper()
	user := testenv.NewUser(t)
	return agent{Client: user.Connect(t, testenv.Server, kind, options...), user: user, kind: kind}
}

const (
	evaluate = "evaluate_nelson_code"
	plot     = "create_nelson_plot"
	runFile  = "run_nelson_file"
)

func code(text string) testenv.Args { return testenv.Args{"code": text} }

// prints checks the output of code that has to succeed, without the space around it.
func (a agent) prints(t *testing.T, text, want string) {
	t.Helper()
	result := a.Call(evaluate, code(text))
	if got := strings.TrimSpace(result.Output); !result.Success || got != want {
		t.Errorf("%s\nwant the output %q, got %s", text, want, result.Text)
	}
}
