//go:build linux

package viewer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"nelson-mcp/internal/testenv"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestNoFaultHidesALaterFigureInARealWindow(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	d.openViewer()
	agent := d.agent()
	d.WaitForPNG(agent.Plot("before", "plot(1)"))
	save := func(name string, data []byte) string { return gallerytest.Save(t, d.Project, name, data) }
	filler := gallerytest.PNG(0)

	for i, fault := range []struct {
		name  string
		cause func()
	}{
		{"a half-written PNG", func() { save("half.png", filler[:200]) }},
		{"a corrupt PNG", func() { agent.Draw(1, "corrupt", gallerytest.CorruptPNG()) }},
		{"a PNG of 30,000 pixels", func() { agent.Draw(1, "huge", gallerytest.HugePNG()) }},
		{"a torn journal line", func() { gallerytest.Append(t, agent.Session().JournalPath(), "{\"call\":{\"id\":7,\"to\n") }},
		{"a folder deleted and made again", func() { must(t, os.RemoveAll(filepath.Join(d.Project, "plots"))) }},
		{"a large node_modules", func() {
			for n := range 2000 {
				save(fmt.Sprintf("node_modules/%d/logo.png", n), filler)
			}
		}},
		{"a burst of 5,000 files", func() {
			for n := range 5000 {
				save(fmt.Sprintf("frames/%04d.png", n), filler)
			}
		}},
	} {
		t.Log("After", fault.name)
		fault.cause()
		time.Sleep(20 * time.Millisecond) // a file's time may lag the journal's by a tick of the kernel
		d.WaitForPNG(save(fmt.Sprintf("plots/%d.png", i), gallerytest.PNG(100+i)))
		d.WaitForPNG(agent.Plot(fault.name, "plot(1)"))
	}
}
