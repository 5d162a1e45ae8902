package gallery

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// Kept reports whether the figure is a view of another, which the user has kept.
func (f *Figure) Kept() bool { return f.kept != nil }

// FigureFile returns the path of the figure's objects and data, or why there is none.
func (f *Figure) FigureFile() (string, error) {
	if f.Source != "" && !f.Kept() {
		return "", errors.New("this is a plain PNG, with no data behind it")
	}
	path := figure.PathBeside(f.Path)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("this figure was stored without its data, by an earlier release or because they are over %d MiB", figure.MaxFileBytes>>20)
	}
	return path, nil
}

// keptView is a view on its way to the copies, among which it is stored.
type keptView struct {
	record    journal.CopyRecord
	png, file []byte
	done      func(error)
}

// Keep stores a drawing of f and its figure file as f's newest revision, and selects that. done runs on the owner.
func (g *Gallery) Keep(f *Figure, png []byte, file *figure.File, done func(error)) {
	record := journal.CopyRecord{Source: f.Path, Modified: f.Time, ViewOf: f.key(), Size: int64(len(png))}
	if f.Kept() {
		record.Source, record.Modified, record.ViewOf = f.kept.Source, f.kept.Modified, f.kept.ViewOf
	}
	title := f.Title
	finish := func(err error) { g.deliver(func() { done(err) }) }
	g.workers.Go(func() {
		data, err := file.Encode()
		if err != nil {
			finish(err)
			return
		}
		analysis, sum := file.Scene().Analyse(), sha256.Sum256(png)
		record.Time, record.SHA256, record.Title = time.Now(), hex.EncodeToString(sum[:]), title
		record.Figure = &journal.Figure{
			Width: file.Width, Height: file.Height, Scale: int(math.Round(file.Scale)), Description: analysis.Description, Frames: analysis.Frames,
		}
		g.copier.submit(g.ctx, copyJob{kept: &keptView{record, png, data, finish}})
	})
}

func (c *copier) keep(view *keptView) {
	record, err := c.index.add(view.record, view.png)
	if err == nil {
		path := c.index.state.CopyPath(record.ID)
		if err = journal.WriteWhole(figure.PathBeside(path), view.file); err == nil {
			c.send(copyNews{figures: []*Figure{c.index.figure(record)}, show: path})
		} else {
			err = errors.Join(err, os.Remove(path))
		}
	}
	view.done(err)
}

// keptFigure has no file but the viewer's own, which is therefore its Source.
func keptFigure(record journal.CopyRecord, path string) *Figure {
	return &Figure{
		Time: record.Time, Title: cmp.Or(oneLine(record.Title), "Kept view"), Path: path, Source: path, Scale: max(record.Figure.Scale, 1),
		id: record.ID, family: record.ViewOf, kept: &record,
	}
}

// joinOriginal gives a kept view the session, the call and the revisions of the capture that it shows, if that is still known.
func (g *Gallery) joinOriginal(f *Figure) {
	name, number, _ := strings.Cut(f.kept.ViewOf, "/")
	id, _ := strconv.Atoi(number) // no figure has the ID 0
	if s := g.sessions[journal.Session(filepath.Join(g.state.SessionsDir(), name))]; s != nil && s.figure(id) != nil {
		f.Session, f.Call, f.family = s, s.figure(id).Call, s.figure(id).family
	}
}
