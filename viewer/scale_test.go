//go:build linux

package viewer_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

// middle is on the stage of a new window, and in the middle third of its figure.
var middle = image.Pt(650, 490)

// storeHistory stores 100,000 calls, of which every tenth drew a figure at Nelson's size.
func storeHistory(b *testing.B, state journal.State) (shade color.RGBA) {
	const sessions, calls = 500, 200
	shade = gallerytest.Shade(0)
	var png strings.Builder
	must(b, imaging.Encode(&png, imaging.New(1200, 900, shade), imaging.PNG))
	code := strings.Repeat("y = filter(b, a, x(1:n)) + noise;\n", 5)
	for range sessions {
		agent := gallerytest.NewAgent(b, state, "codex", "")
		for i := range calls {
			call := agent.Start(fmt.Sprint(code, "% ", i))
			if i%10 == 9 {
				agent.Draw(call, fmt.Sprint("Figure of call ", i), []byte(png.String()))
			}
			agent.Succeed(call, "ans =\n\n    0.8415    0.9093    0.1411   -0.7568\n")
		}
		agent.Leave()
	}
	return shade
}

func (d *desk) pixel(at image.Point) color.RGBA {
	return color.RGBA(d.Grab(image.Rectangle{at, at.Add(image.Pt(1, 1))}).NRGBAAt(at.X, at.Y))
}

// timeUntil polls far more often than Until.
func (d *desk) timeUntil(since time.Time, done func() bool) float64 {
	for ; !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(since) > time.Minute {
			d.t.Fatal("the screen never showed it")
		}
	}
	return time.Since(since).Seconds()
}

// timeToOpen starts a viewer, and stops it once its stage has a colour that shows accepts.
func (d *desk) timeToOpen(shows func(color.RGBA) bool) float64 {
	d.Until("an empty screen", func() bool { return d.pixel(middle) == color.RGBA{A: 0xff} })
	viewer := d.Command(d.t, testenv.Full, "viewer")
	started := time.Now()
	must(d.t, viewer.Start())
	defer func() {
		must(d.t, viewer.Process.Signal(syscall.SIGKILL))
		_ = viewer.Wait() // with the signal's error
	}()
	return d.timeUntil(started, func() bool { return shows(d.pixel(middle)) })
}

func cpuSeconds(b *testing.B, process *os.Process) (total float64) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process.Pid))
	must(b, err)
	for _, thread := range threads {
		var nanoseconds float64
		_, err := fmt.Sscan(string(gallerytest.Read(b, thread)), &nanoseconds)
		must(b, err)
		total += nanoseconds / 1e9
	}
	return total
}

func residentMB(b *testing.B, process *os.Process) float64 {
	var size, resident float64
	_, err := fmt.Sscan(string(gallerytest.Read(b, fmt.Sprintf("/proc/%d/statm", process.Pid))), &size, &resident)
	must(b, err)
	return resident * float64(os.Getpagesize()) / 1e6
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkScale sets a viewer of 10,000 figures and 100,000 calls against an empty one, and against a bare Fyne window.
func BenchmarkScale(b *testing.B) {
	empty, full, bare := newDesk(b), newDesk(b), newDesk(b)
	shade := storeHistory(b, full.State())
	var emptyOpens, fullOpens, reads []float64
	for b.Loop() {
		emptyOpens = append(emptyOpens, empty.timeToOpen(func(c color.RGBA) bool { return c != color.RGBA{A: 0xff} }))
		fullOpens = append(fullOpens, full.timeToOpen(func(c color.RGBA) bool { return c == shade }))

		var owner gallerytest.Owner
		started := time.Now()
		g := gallery.Open(full.State(), gallery.Owner{Post: owner.Post, Changed: func() {}, Preload: func(string) {}})
		owner.Until(b, "the history", func() bool { return len(g.Calls()) == 100_000 && len(g.Figures()) == 10_000 })
		reads = append(reads, time.Since(started).Seconds())
		g.Close()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(emptyOpens), "s-open-empty")
	b.ReportMetric(median(fullOpens)/median(emptyOpens), "open/empty")
	b.ReportMetric(median(reads), "s-read-all")

	bareWindow := exec.Command(filepath.Join(b.TempDir(), "bare"))
	must(b, exec.Command("go", "build", "-o", bareWindow.Path, "./testdata/bare").Run())
	bareWindow.Env = bare.User.Env
	bare.Run(bareWindow)
	bare.WaitForWindow("Bare")
	full.withPanel()
	empty.withPanel()
	emptyViewer, fullViewer := empty.openViewer(), full.openViewer()
	full.agent() // idle as on a working day: a tray, and an agent whose workspace is watched
	time.Sleep(15 * time.Second)
	b.ReportMetric(residentMB(b, emptyViewer.Process), "MB-empty")
	b.ReportMetric(residentMB(b, fullViewer.Process)-residentMB(b, emptyViewer.Process), "MB-more")

	viewerCPU, bareCPU := cpuSeconds(b, fullViewer.Process), cpuSeconds(b, bareWindow.Process)
	time.Sleep(time.Minute) // the period of Fyne's caches
	b.ReportMetric((cpuSeconds(b, fullViewer.Process)-viewerCPU)/(cpuSeconds(b, bareWindow.Process)-bareCPU), "idle-CPU/bare")

	full.Xdotool("key", "--delay", "100", "--repeat", "200", "Left")
	b.ReportMetric(residentMB(b, fullViewer.Process)-residentMB(b, emptyViewer.Process), "MB-more-browsing")
}

// BenchmarkReplyToPixels times a real plot from its reply to its colour on the screen.
func BenchmarkReplyToPixels(b *testing.B) {
	d := newDesk(b)
	d.openViewer()
	agent := d.Connect(b, testenv.Full, testenv.AnyEngine(b).Kind)
	var delays []float64
	for i := 0; b.Loop(); i++ {
		red := i % 2
		agent.Plot(fmt.Sprintf("plot(sin(0:0.1:10) + 9); ylim([0 10]); set(gca, 'Color', [%d 0 %d]);", red, 1-red))
		want := color.RGBA{R: uint8(0xff * red), B: uint8(0xff * (1 - red)), A: 0xff}
		delays = append(delays, 1000*d.timeUntil(time.Now(), func() bool { return d.pixel(middle) == want }))
		time.Sleep(500 * time.Millisecond) // an agent thinks between plots
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(delays), "ms-median")
	b.ReportMetric(slices.Max(delays), "ms-worst")
}
