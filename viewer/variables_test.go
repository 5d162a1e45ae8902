package viewer

import (
	"testing"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestVariablesFollowTheSessionAtWork(t *testing.T) {
	r := newRig(t)
	pane := r.inspector.root
	r.plot("one")
	r.click(pane, "Variables")
	r.sees(pane, "listed when a call has run code")
	must(t, r.agent.Session().SaveVariables(journal.Variables{Omitted: 2, Listed: []journal.Variable{
		{Name: "A", Class: "double", Size: []int{3, 4, 2}, Preview: "1, 2, ..."}, {Name: "model", Class: "rotor"},
	}}))
	r.awaits(pane, "A 3×4×2 double 1, 2, ... model rotor")
	r.sees(pane, "the first 2 of 4 variables")
	r.click(pane, "model")
	if copied := r.app.Clipboard().Content(); copied != "model" {
		t.Errorf("the clipboard has %q", copied)
	}
	r.agent.Start("clear A")
	r.awaits(pane, "before its last call")

	other := gallerytest.NewAgent(t, r.state, "claude-code", r.workspace)
	other.Succeed(other.Start("b = true"), "")
	must(t, other.Session().SaveVariables(journal.Variables{Listed: []journal.Variable{{Name: "b", Class: "logical", Size: []int{1, 1}, Preview: "1"}}}))
	r.awaits(pane, "b 1×1 logical 1")
	other.Leave()
	r.awaits(pane, "· ended")

	t.Log("An open call takes the pane, and V then lists its session's.")
	r.click(r.log.root, "clear A")
	r.lacks(pane, "logical")
	r.press(fyne.KeyV)
	r.sees(pane, "model rotor")
	r.press(fyne.KeyV)
	r.sees(pane, "Details", "plot")
}

func TestUnreadableVariablesSayWhy(t *testing.T) {
	for content, want := range map[string]string{`{"format": 1, "vari`: "cannot be read", `{"format": 2, "variables": {}}`: "upgrade to read it"} {
		r := newRig(t)
		r.plot("one")
		r.press(fyne.KeyV)
		must(t, journal.WriteWhole(r.agent.Session().VariablesPath(), []byte(content)))
		r.awaits(r.inspector.root, want)
	}
}
