package config

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestUnwrap(t *testing.T) {
	for call, want := range map[string][]string{
		`mcpserver`:                                   nil,
		`mcpserver();`:                                nil,
		`mcpserver('--a=1   --b')`:                    {"--a=1", "--b"},
		`mcpserver("--a=""x y"" --b=2")`:              {"--a=x y", "--b=2"},
		`mcpserver('--root="C:\My Work\new" --b=2')`:  {`--root=C:\My Work\new`, "--b=2"},
		`mcpserver('--root=''/a b'' --log=/l''été')`:  {"--root=/a b", "--log=/l'été"},
		`mcpserver('--root "/it''s here" --quietly')`: {"--root", "/it's here", "--quietly"},
	} {
		got, err := Unwrap([]string{"--quiet", "--noipc", "--no-user-startup", "-e", call})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, diff\n%s", call, err, diff)
		}
	}
}

func TestUnwrapTakesTheLinesOfNelson2(t *testing.T) {
	for want, args := range map[string][]string{
		"":      {"--adv-cli", "--no-ipc", "--timeout", "35", "--execute=mcpserver; quit", "-e", "nelson.ai.mcp.server"},
		"--a=1": {"--language=fr_FR", "--timeout=35", "--execute", "nelson.ai.mcp.server('--a=1'); exit(0);"},
	} {
		if got, err := Unwrap(args); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v", args, got, err)
		}
	}
}

func TestUnwrapRefusesWhatItCannotHonour(t *testing.T) {
	for want, args := range map[string][]string{
		"needs a value":  {"-e"},
		"takes one call": {"-e", "cd /tmp; mcpserver()"},
		"never closed":   {"-e", `mcpserver('--root="/a b')`},
	} {
		if _, err := Unwrap(args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", args, err, want)
		}
	}
}
