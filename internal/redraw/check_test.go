package redraw

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"nelson-mcp/assets"
	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
)

func TestEveryFieldThatTheLayerCallsIsChecked(t *testing.T) {
	called := regexp.MustCompile(`(?:feval|str2func|eval|evalin|cellfun|arrayfun)\(\w*[sS]tates?(?:\{\w+\})?\.(\w+)`)
	files, err := compat.Files(assets.Compat())
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, file := range files {
		text, _ := fs.ReadFile(assets.Compat(), file.Path)
		for _, match := range called.FindAllSubmatch(text, -1) {
			if found++; strings.HasPrefix(file.Subject, "graphics") && !slices.Contains(hooks, string(match[1])) {
				t.Errorf("%s calls the field %s of a state, which is not among the hooks", file.Path, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("the pattern finds no call")
	}
}

func TestPlanHoldsNoCallback(t *testing.T) {
	code := figure.TextValue("the user's code")
	text := withField(nil, "fontname", figure.TextValue("kept"))
	for _, name := range []string{"createfcn", "del", "buttondownfcn", "use"} {
		text = withField(text, name, code)
	}
	chart := withField(withField(nil, "XFunction", code), "UserData", withField(nil, "compat_state", withField(nil, "remove", code)))
	file := &figure.File{Origin: figure.Origin{Layer: true}, Objects: []figure.Object{
		{Type: "figure", State: withField(nil, "defaults", withField(nil, "text", text))},
		{Type: "axes", Parent: 1, Properties: map[string]*figure.Value{"DeleteFcn": code, "UserData": code}, State: withField(nil, "properties", chart)},
	}}
	p := planner{layout: layout{File: file, fontFactor: 1}, cleaned: map[*figure.Value]*figure.Value{}}
	p.plan()
	var table figure.Table
	table.Add(figure.CellValue(p.steps...))
	holds := func(text string) bool {
		return slices.ContainsFunc(table.Values, func(v *figure.Value) bool { return v.Text == text })
	}
	if holds(code.Text) || !holds("kept") {
		t.Errorf("the plan holds the code: %v, and the default font: %v", holds(code.Text), holds("kept"))
	}
}

func TestIdleEngineEnds(t *testing.T) {
	if _, err := library.Discover(library.Choice(library.Nelson), ""); err != nil {
		t.Skip("SKIPPED: NOT TESTED ON Nelson, which is not installed")
	}
	blank := &figure.File{Origin: figure.Origin{Engine: "nelson", Width: 200, Height: 100, Scale: 1}, Objects: []figure.Object{{Type: "figure"}}}
	d := New(Options{Idle: 50 * time.Millisecond})
	defer d.Close()
	for range 2 {
		if _, err := d.Draw(t.Context(), Request{File: blank}); err != nil {
			t.Fatal(err)
		}
		for running, began := true, time.Now(); running; time.Sleep(20 * time.Millisecond) {
			d.turn <- struct{}{}
			running = d.engine != nil
			<-d.turn
			if time.Since(began) > time.Minute {
				t.Fatal("the engine is still there")
			}
		}
	}
}
