package mcp_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func (a agent) session(t *testing.T) journal.Session {
	t.Helper()
	sessions, err := a.user.State().Sessions()
	if err != nil || len(sessions) != 1 {
		t.Fatalf("want one session, got %v, %v", sessions, err)
	}
	return sessions[0]
}

func (a agent) records(t *testing.T) (records []journal.Record) {
	t.Helper()
	progress, err := a.session(t).Read(journal.Progress{}, func(record journal.Record, _ int64) bool {
		records = append(records, record)
		return true
	})
	if err != nil || progress.Damaged > 0 {
		t.Fatalf("reading the journal: %+v, %v", progress, err)
	}
	return records
}

func TestJournalTellsTheSession(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		first := a.Must(evaluate, code("plot(1:3)"))
		a.Eval("title('Again')")
		a.Refused(evaluate, code("```\nerror('boom')\n```"))
		if err := a.Close(); err != nil {
			t.Fatal(err)
		}
		var story []string
		for _, r := range a.records(t) {
			switch {
			case r.Start != nil:
				story = append(story, r.Start.Engine+" in "+r.Start.Watch)
			case r.Client != nil:
				story = append(story, r.Client.Name)
			case r.Call != nil:
				story = append(story, r.Call.Code)
			case r.Figure != nil:
				story = append(story, "figure "+r.Figure.Description.Heading()+strings.Repeat(" revised", r.Figure.RevisionOf))
			case r.Vectors != nil && r.Vectors.Skipped != "":
				story = append(story, r.Vectors.Skipped)
			case r.Result != nil:
				story = append(story, string(r.Result.Outcome))
			case r.End != nil:
				story = append(story, "end")
			}
		}
		want := []string{
			string(a.kind) + " in " + a.user.Project, "apptest", "plot(1:3)", "figure ", "succeeded",
			"title('Again')", "figure Again revised", "succeeded", "error('boom')", "failed", "end",
		}
		if !slices.Equal(story, want) {
			t.Errorf("the journal tells\n%q, want\n%q", story, want)
		}
		starts := map[journal.FileKind]string{journal.PNG: "\x89PNG", journal.FigureFile: `{"format":1,`, journal.SVG: "<?xml", journal.PDF: "%PDF"}
		for kind, start := range starts {
			data, err := os.ReadFile(strings.TrimSuffix(first.Image, "png") + string(kind))
			// Nelson's vector files are drawn when they are asked for.
			if wanted := a.kind == library.Octave || kind != journal.SVG && kind != journal.PDF; strings.HasPrefix(string(data), start) != wanted {
				t.Errorf("the %s file should be there after the server: %v, but %v", kind, wanted, err)
			}
		}
		if info, err := os.Stat(string(a.user.State())); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("others can read the state folder: %v, %v", info, err)
		}
	})
}

func TestHeavyFigureGetsNoVectors(t *testing.T) {
	a := newAgent(t, testenv.Octave(t).Kind)
	a.Plot("plot(1:100001)")
	testenv.Eventually(t, "the journal says why", func() bool {
		return slices.ContainsFunc(a.records(t), func(r journal.Record) bool {
			return r.Vectors != nil && strings.Contains(r.Vectors.Skipped, "100001 points")
		})
	})
}

func TestStateFolderThatCannotBeWritten(t *testing.T) {
	user := testenv.NewUser(t)
	// A file in the folder's place refuses root too, which permissions do not.
	blocker := user.Write(t, "../"+strings.TrimPrefix(user.State().SessionsDir(), user.Home), "")
	a := agent{Client: user.Connect(t, testenv.Server, testenv.AnyEngine(t).Kind), user: user}
	result := a.Plot("x = 5; plot(1:3)")
	notices := strings.Join(result.Data.Notices, "\n")
	if result.Image != "" || len(result.Images) != 1 || !strings.Contains(notices, "Figure 1 could not be saved") || !strings.Contains(notices, "This call could not be saved") {
		t.Errorf("got %s", result.Text)
	}
	for _, mend := range []string{blocker, filepath.Dir(blocker)} {
		if err := os.RemoveAll(mend); err != nil {
			t.Fatal(err)
		}
		result = a.Plot("plot(1:x)")
		if _, err := os.Stat(result.Image); err != nil || len(result.Data.Notices) > 0 {
			t.Errorf("once %s is removed: %v, %s", mend, err, result.Text)
		}
		a.Eval("x;") // which waits for the vector files
	}
}

func TestServerAppliesTheHistoryCap(t *testing.T) {
	t.Parallel()
	user := testenv.NewUser(t)
	old, err := journal.Create(user.State(), journal.Start{})
	if err != nil {
		t.Fatal(err)
	}
	picture := old.Session().FigurePath(1, journal.PNG)
	if err := errors.Join(journal.WriteWhole(picture, make([]byte, 11*journal.Megabyte)), old.Close(), os.MkdirAll(user.State().ViewerDir(), 0o700)); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		settings string
		stays    bool
	}{{`{"format": 1}`, true}, {`{"history_mb": 10,`, true}, {`{"format": 2, "history_mb": 10}`, true}, {`{"format": 1, "history_mb": 10}`, false}} {
		if err := errors.Join(os.WriteFile(user.State().SettingsPath(), []byte(step.settings), 0o600), user.Command(t, testenv.Server, "serve").Run()); err != nil {
			t.Fatal(err)
		}
		if _, err := os.Stat(picture); (err == nil) != step.stays {
			t.Errorf("with the settings %s the old figure gives: %v", step.settings, err)
		}
	}
}
