package viewer

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"nelson-mcp/internal/testenv"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func (r *rig) awaitStatus(d *exportDialog, fragment string) {
	r.t.Helper()
	r.until(fragment, func() bool { return strings.Contains(d.status.Text, fragment) })
}

func TestExportAtAColumnsWidthAsksBeforeReplacing(t *testing.T) {
	testenv.Long(t)
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("plot(1:3); title('Ramp');")
	path := filepath.Join(r.workspace, "ramp.png")
	must(t, os.WriteFile(path, []byte("mine"), 0o600))

	d := r.openExport(r.gallery.Selected())
	d.picture.width.SetText("85")
	r.awaitStatus(d, "with mm, cm, in or px")
	d.picture.column.SetSelectedIndex(0)
	r.awaitStatus(d, "1004 ×")
	if width := d.picture.preview.Image.Bounds().Dx(); width != 1004 {
		t.Errorf("the preview is %d pixels wide", width)
	}
	test.Tap(d.save)
	r.awaitStatus(d, "already exists")
	if got := gallerytest.Read(t, path); string(got) != "mine" || d.save.Text != "Replace" {
		t.Fatalf("the file holds %.20q, and the button says %s", got, d.save.Text)
	}
	test.Tap(d.save)
	r.awaits(r.figures.footer.root, "Saved ramp.png")
	if size, err := png.DecodeConfig(bytes.NewReader(gallerytest.Read(t, path))); err != nil || size.Width != 1004 {
		t.Errorf("the file is %d pixels wide: %v", size.Width, err)
	}
}

func TestExportOfAScriptIsVerifiedOnRequest(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("plot(1:3); title('Ramp');")
	d := r.openExport(r.gallery.Selected())
	d.kind.SetSelected(scriptKind)
	d.script.fromData.SetChecked(true)
	r.awaitStatus(d, "has not been run")
	test.Tap(d.script.verify)
	r.awaitStatus(d, "erified")
	if !strings.HasPrefix(d.status.Text, "Verified") {
		t.Error(d.status.Text)
	}
	test.Tap(d.save)
	r.awaits(r.figures.footer.root, "Saved redraw.m")
	if got := string(gallerytest.Read(t, filepath.Join(r.workspace, "redraw.m"))); !strings.Contains(got, "draws Ramp") {
		t.Errorf("the script is %s", got)
	}
}

func TestExportOfAPictureWithNoDataSaysWhy(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	r.press(fyne.KeyE)
	if r.dialog == nil {
		t.Fatal("E opens no dialog")
	}
	d := r.openExport(r.gallery.Selected())
	r.awaitStatus(d, "as it was stored")
	d.picture.width.SetText("85mm")
	r.awaitStatus(d, "With no size")
}
