package gallery

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	must = gallerytest.Must
	save = gallerytest.Save
	png  = gallerytest.PNG
)

// rig is a state folder and a workspace, with a gallery once open is called.
type rig struct {
	*Gallery
	t         *testing.T
	owner     gallerytest.Owner
	state     journal.State
	workspace string
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	return &rig{t: t, state: journal.State(t.TempDir()), workspace: t.TempDir()}
}

// open starts the gallery, as a new run of the viewer if one is open.
func (r *rig) open() *rig {
	r.t.Helper()
	if r.Gallery != nil {
		r.Close()
	}
	r.Gallery = Open(r.state, Owner{Post: r.owner.Post, Changed: func() {}, Preload: func(string) {}})
	r.t.Cleanup(r.Close)
	r.until("the history", func() bool { return !r.Loading() && !r.history.measuring })
	return r
}

func (r *rig) agent(name string) *gallerytest.Agent {
	return gallerytest.NewAgent(r.t, r.state, name, r.workspace)
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	r.owner.Until(r.t, what, done)
}

func titles(figures []*Figure) []string {
	var titles []string
	for _, f := range figures {
		titles = append(titles, f.Title)
	}
	return titles
}

func (r *rig) summaries() []string {
	var summaries []string
	for _, call := range r.Calls() {
		summaries = append(summaries, call.Summary)
	}
	return summaries
}

func (r *rig) awaitFigures(want ...string) {
	r.t.Helper()
	r.until("the figures "+strings.Join(want, ", "), func() bool { return !r.Searching() && slices.Equal(titles(r.Figures()), want) })
}

func (r *rig) awaitCalls(want ...string) {
	r.t.Helper()
	r.until("the calls "+strings.Join(want, ", "), func() bool { return !r.Searching() && slices.Equal(r.summaries(), want) })
}

func (r *rig) awaitProblem(fragment string) {
	r.t.Helper()
	r.until("a problem with "+fragment, func() bool { return strings.Contains(strings.Join(r.Problems(), "\n"), fragment) })
}

// figure waits for the newest figure with a title.
func (r *rig) figure(title string) (found *Figure) {
	r.t.Helper()
	r.until("the figure "+title, func() bool {
		for _, f := range r.Figures() {
			if f.Title == title {
				found = f
			}
		}
		return found != nil
	})
	return found
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantError(t *testing.T, err error, fragment string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), fragment) {
		t.Errorf("want an error with %q, got %v", fragment, err)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
