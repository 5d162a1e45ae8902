package mcp_test

import (
	"strings"
	"testing"

	"nelson-mcp/internal/apptest"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/engine/enginetest"
)

func TestMain(m *testing.M) { apptest.Main(m) }

// agent is a client of the built server, with the user that it works for.
type agent struct {
	*apptest.Client
	user *apptest.User
	kind engine.Kind
}

// onEachEngine runs test against a new server on each engine that is installed.
func onEachEngine(t *testing.T, test func(t *testing.T, a agent), options ...string) {
	t.Helper()
	enginetest.Each(t, func(t *testing.T, installation engine.Installation) {
		test(t, newAgent(t, installation.Kind, options...))
	})
}

func newAgent(t *testing.T, kind engine.Kind, options ...string) agent {
	t.Helper()
	user := apptest.NewUser(t)
	return agent{Client: user.Connect(t, apptest.Server, kind, options...), user: user, kind: kind}
}

const (
	evaluate = "evaluate_nelson_code"
	plot     = "create_nelson_plot"
	runFile  = "run_nelson_file"
)

func code(text string) apptest.Args { return apptest.Args{"code": text} }

// prints checks the output of code that has to succeed, without the space around it.
func (a agent) prints(t *testing.T, text, want string) {
	t.Helper()
	result := a.Call(evaluate, code(text))
	if got := strings.TrimSpace(result.Output); !result.Success || got != want {
		t.Errorf("%s\nwant the output %q, got %s", text, want, result.Text)
	}
}
