package mcp_test

import (
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestResultNamesWhatItTookFromTheLayer(t *testing.T) {
	a := newNelsonAgent(t)
	const text = "x = 5; f = @(x) x.^2./2; fprintf('%g %g %g', median([1 9 2]), f(4), round(2.567, 2));"
	for range 2 { // what an earlier call has loaded still counts
		result := a.Must(evaluate, code(text))
		used := result.Data.Compat
		if result.Output != "2 8 2.57" || !slices.Equal(used.Supplied, []string{"median"}) || !slices.Equal(used.Corrected, []string{"round"}) || !slices.Contains(used.Mends, "anonymous-parameter") {
			t.Error(result.Text)
		}
	}
	if result := a.Must(evaluate, code("y = sum(round([1.5 2]));")); strings.Contains(result.Text, "compat") {
		t.Errorf("plain Nelson would do: %s", result.Text)
	}
}

func TestUsersFunctionsBeatTheLayer(t *testing.T) {
	a := newNelsonAgent(t)
	const text = "fprintf('%d ', median([1 2 9]), circshift([1 2], 1));"
	a.prints(t, text, "2 2 1")
	for _, name := range []string{"median", "circshift"} {
		a.user.Write(t, name+".m", "function y = "+name+"(varargin)\n  y = 42;\nend\n")
	}
	a.prints(t, text, "42 42")
}

func TestLayerCanBeLeftOut(t *testing.T) {
	a := newNelsonAgent(t, plainNelson)
	a.Refused(evaluate, code("median(1:3)"), "median")
	a.prints(t, "fprintf('%d ', circshift([1 2], 1));", "1 2")
	a.Refused("get_nelson_help", testenv.Args{"symbol": "ode45"}, "symbol not found")
}

func TestOctaveGetsNoLayer(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		if result := a.Must(evaluate, code("y = median(1./[1 2]);")); strings.Contains(result.Text, "compat") != (a.kind == library.Nelson) {
			t.Error(result.Text)
		}
	})
}

func TestLookUpsKnowTheLayer(t *testing.T) {
	a := newNelsonAgent(t)
	for _, c := range []struct {
		tool, symbol string
		want         []string
	}{
		{"get_nelson_help", "ode45", []string{"supplied by nelson-mcp", "Example:"}},
		{"get_nelson_help", "containers.Map", []string{"supplied by nelson-mcp"}},
		{"get_nelson_help", "circshift", []string{"corrected by nelson-mcp"}},
		{"find_nelson_symbol", "moving median", []string{"movmedian (definition)", "supplied by nelson-mcp"}},
		{"get_nelson_function_info", "fzero", []string{"supplied by nelson-mcp", `"module":"nelson-mcp"`, `"has_help":true`}},
	} {
		result := a.Must(c.tool, testenv.Args{"symbol": c.symbol})
		for _, want := range c.want {
			if !strings.Contains(result.Text, want) {
				t.Errorf("%s of %s lacks %q: %.600s", c.tool, c.symbol, want, result.Text)
			}
		}
	}
	a.Refused("get_nelson_help", testenv.Args{"symbol": "compat_notice"}, "symbol not found")
	a.Refused("get_nelson_help", testenv.Args{"symbol": "fzreo"}, "Near names: fzero")
	a.Refused(evaluate, code("y = meidan(1:3);"), "nearest: median")
	if result := a.Refused(evaluate, code("y = median(round(pi, 2)); error('planned')"), "planned"); strings.Contains(result.Error, "Hint") {
		t.Error(result.Error)
	}
	lint := a.Call("check_nelson_code", testenv.Args{"script_path": a.user.Write(t, "uses.m", "disp(median(1:3));\ndisp(meidan(1:3));\n")})
	if strings.Contains(lint.Text, "no function `median`") || !strings.Contains(lint.Text, "no function `meidan`; nearest: median") {
		t.Error(lint.Text)
	}
}

func TestTextsFollowTheOption(t *testing.T) {
	testenv.Long(t)
	for option, edition := range editions {
		t.Run(option, func(t *testing.T) {
			a := newNelsonAgent(t, option)
			read, err := a.ReadResource(t.Context(), &sdk.ReadResourceParams{URI: "guidelines://nelson-coding"})
			if err != nil {
				t.Fatal(err)
			}
			if read.Contents[0].Text != edition.Guideline("nelson-coding") || a.InitializeResult().Instructions != edition.Instructions("nelson") {
				t.Error("the texts are of the other edition")
			}
		})
	}
}
