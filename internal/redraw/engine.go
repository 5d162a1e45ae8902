package redraw

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/assets"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
)

// engine is a running Nelson. Qt takes its scale at the start, so it draws at only one.
type engine struct {
	process *interp.Process
	dir     string
	scale   float64
	layer   bool
	// built is the figure that it holds, in the variable objects, and settings are what views have changed in that.
	built    layout
	settings map[setting]string
}

func startEngine(ctx context.Context, options Options, j job) (*engine, error) {
	dir, err := options.Installation.MakeScratch()
	if err != nil {
		return nil, err
	}
	e := &engine{dir: dir, scale: j.engineScale(), layer: j.File.Layer}
	functions := filepath.Join(dir, "functions")
	texts := map[string]string{}
	if e.layer {
		texts = options.Layer.Texts()
	}
	written := make(chan error, 1)
	go func() { written <- writeFunctions(functions, texts) }()
	e.process, err = interp.Start(ctx, interp.Options{
		Installation: options.Installation, Scratch: dir, Sandbox: options.Sandbox, Log: options.Log,
		// A file in the user's own library folder would run in place of a builtin of its name.
		Scale: e.scale, Env: []string{"NELSON_MCP_COMPAT_RECORD=" + e.file("record"), "NELSON_USERPATH=" + dir},
	})
	if err = errors.Join(err, <-written); err == nil {
		err = e.run(ctx, fmt.Sprintf("addpath(%s, '-begin', '-frozen');", interp.PathLiteral(functions)))
	}
	if err != nil {
		e.stop()
		return nil, err
	}
	return e, nil
}

func writeFunctions(dir string, texts map[string]string) error {
	err := os.CopyFS(dir, assets.EngineHelpers())
	for name, text := range texts {
		path := filepath.Join(dir, name)
		if err == nil && filepath.Dir(path) != dir {
			err = os.MkdirAll(filepath.Dir(path), 0o700)
		}
		if err == nil {
			err = os.WriteFile(path, []byte(text), 0o600)
		}
	}
	return err
}

func (e *engine) stop() {
	if e.process != nil {
		e.process.Stop()
	}
	_ = os.RemoveAll(e.dir) // it is in the temporary folder
}

func (e *engine) file(extension string) string { return filepath.Join(e.dir, "figure."+extension) }

// take reads a file of the engine's, and removes it.
func (e *engine) take(extension string) ([]byte, error) {
	data, err := os.ReadFile(e.file(extension))
	if err != nil {
		return nil, err
	}
	return data, os.Remove(e.file(extension))
}

func (e *engine) suits(j job) bool {
	_, err := os.Stat(filepath.Join(e.dir, "functions", "nmcp_build.m")) // a cleaner may have been
	return err == nil && !e.process.Dead() && e.layer == j.File.Layer && e.scale == j.engineScale()
}

// run ends the engine with ctx, as it has nothing that is worth waiting for.
func (e *engine) run(ctx context.Context, line string) error {
	defer context.AfterFunc(ctx, e.process.Stop)()
	_, err := e.process.Ask(context.WithoutCancel(ctx), line)
	if said, failed := errors.AsType[interp.LineError](err); failed {
		err = errors.New(string(said))
	}
	if err == nil {
		return nil
	}
	return cmp.Or(context.Cause(ctx), fmt.Errorf("the figure could not be drawn again: %w", err))
}

func (e *engine) draw(ctx context.Context, j job) (Drawing, error) {
	code, ok := j.statements(e.settings)
	if !ok || e.built != j.layout {
		if err := e.build(ctx, j.layout); err != nil {
			return Drawing{}, err
		}
		code, _ = j.statements(nil)
	}
	e.settings = j.settings
	// Limits, positions and legends are all to be read from the figure's children.
	watched := []figure.ObjectID{1}
	for i, o := range j.File.Objects {
		if o.Parent == 1 && o.Type == "axes" {
			watched = append(watched, figure.ObjectID(i+1))
		}
	}
	code += fmt.Sprintf("nmcp_redraw(objects, %s, '%s', %s, %v, %s, %d);",
		interp.PathLiteral(strings.TrimSuffix(e.file(""), ".")), j.Format, interp.FlagLiteral(e.layer), watched, interp.FlagLiteral(j.Keep), j.fineness())
	if err := e.run(ctx, code); err != nil {
		return Drawing{}, err
	}
	return e.collect(j, watched)
}

func (e *engine) build(ctx context.Context, layout layout) error {
	if err := writePlan(e.file("plan"), layout); err != nil {
		return fmt.Errorf("the figure could not be handed to the engine: %w", err)
	}
	code := fmt.Sprintf("objects = nmcp_build(%s);", interp.PathLiteral(e.file("plan")))
	if e.layer {
		code += " nmcp_use_layer();"
	}
	e.built = layout
	return errors.Join(e.run(ctx, code), os.Remove(e.file("plan")))
}

// takePicture reads whichever file the engine wrote: one of the job's format, or bare pixels.
func (e *engine) takePicture(j job, drawing *Drawing) error {
	pixels, err := e.take("rgb")
	switch {
	case err == nil && j.ForScreen:
		drawing.Image, err = figure.DecodePixels(pixels, drawing.Width, drawing.Height)
	case err == nil:
		drawing.Data, err = figure.EncodePixels(pixels, drawing.Width, drawing.Height)
	default:
		if drawing.Data, err = e.take(string(j.Format)); err == nil && j.ForScreen {
			drawing.Image, err = png.Decode(bytes.NewReader(drawing.Data))
		}
	}
	return err
}

// collect reads what nmcp_redraw.m wrote.
func (e *engine) collect(j job, watched []figure.ObjectID) (drawing Drawing, err error) {
	drawing = Drawing{Width: j.origin.Width, Height: j.origin.Height, Scale: j.origin.Scale}
	err = e.takePicture(j, &drawing)
	dump, dumpErr := e.take("dump")
	if err = errors.Join(err, dumpErr); err != nil {
		return Drawing{}, err
	}
	changed, err := j.File.Changed(j.origin, watched, dump)
	if err != nil {
		return Drawing{}, err
	}
	drawing.Scene = j.scene.ViewOf(changed, j.View.Visible)
	if j.Keep {
		if dump, err = e.take("whole"); err == nil {
			drawing.File, err = figure.ReadDump(dump, j.origin)
		}
	}
	record, _ := e.take("record") // most drawings leave none
	for line := range strings.Lines(string(record)) {
		if notice, ok := strings.CutPrefix(strings.TrimSpace(line), "notice "); ok && !slices.Contains(drawing.Notices, notice) {
			drawing.Notices = append(drawing.Notices, notice)
		}
	}
	return drawing, err
}
