package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/sandbox"
)

const (
	// DefaultTimeLimit bounds a replay.
	DefaultTimeLimit = 2 * time.Minute
	// maxCopied bounds the user's files that a replay is given copies of.
	maxCopied = 1 << 30
)

// ErrRisks is the refusal to replay a script that has Risks, without a yes.
var ErrRisks = errors.New("the script has code that writes, deletes or calls the system, and was not replayed")

// Replay says how a script may be run.
type Replay struct {
	// AllowRisks is the user's yes to the script's Risks.
	AllowRisks bool
	// Sandbox keeps the code from writing outside the scratch folder. It is always on if the session's was.
	Sandbox bool
	// TimeLimit is [DefaultTimeLimit] if it is 0.
	TimeLimit time.Duration
}

// Verdict is how a replayed figure compares with the stored one.
type Verdict struct {
	Verified bool
	// Text says so, or what differs and the likely cause.
	Text string
}

// Verify runs the script in a fresh engine without the compatibility layer, in a scratch folder that has copies of what
// it reads. It may change Text: the code is left without its precautionary mends if it draws the same figure so.
func (s *Script) Verify(ctx context.Context, replay Replay) (Verdict, error) {
	if len(s.Risks) > 0 && !replay.AllowRisks {
		return Verdict{}, ErrRisks
	}
	if replay.Sandbox = replay.Sandbox || s.history != nil && s.history.Sandbox; replay.Sandbox {
		if err := sandbox.Available(); err != nil {
			return Verdict{}, fmt.Errorf("the script was not replayed, as the sandbox cannot be enforced: %w", err)
		}
	}
	limit := cmp.Or(replay.TimeLimit, DefaultTimeLimit)
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	difference, err := s.replayPlainestFirst(timed, replay)
	switch {
	case ctx.Err() != nil:
		return Verdict{}, context.Cause(ctx)
	case err == nil && difference == "":
		return Verdict{true, fmt.Sprintf("Verified: a fresh %s draws the same figure from the script.", s.installation.Kind.Title())}, nil
	case timed.Err() != nil:
		return Verdict{Text: fmt.Sprintf("Not verified: the replay took over its limit of %v.", limit)}, nil
	case err != nil:
		return Verdict{}, fmt.Errorf("the script could not be replayed: %w", err)
	}
	text := "Not verified: " + difference + "."
	if s.program != nil && len(s.program.Doubts) > 0 {
		text += " Likely cause: " + strings.Join(s.program.Doubts, "; or ") + "."
	}
	return Verdict{Text: text}, nil
}

// replayPlainestFirst runs the code twice only where that can do no harm.
func (s *Script) replayPlainestFirst(ctx context.Context, replay Replay) (difference string, err error) {
	if s.program != nil && s.exact && len(s.Risks) == 0 {
		plain := *s
		plain.exact = false
		plain.compose()
		if difference, err = plain.replay(ctx, replay); err == nil && difference == "" {
			*s = plain
		}
		if err != nil || plain.Text == s.Text && len(s.program.Definitions) == 0 || !s.exact {
			return difference, err
		}
	}
	return s.replay(ctx, replay)
}

// replay returns what differs, or "" if nothing does.
func (s *Script) replay(ctx context.Context, replay Replay) (difference string, err error) {
	scratch, err := s.installation.MakeScratch()
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is in the temporary folder
	source, err := s.setUp(scratch)
	if err != nil {
		return "", err
	}
	options := engine.Options{Installation: s.installation, Folder: scratch, Figures: true, Library: s.installed, Log: slog.New(slog.DiscardHandler)}
	if replay.Sandbox {
		options.Sandbox = sandbox.Policy{Workspace: scratch}
	}
	fresh := engine.New(options)
	defer fresh.Close()
	defer context.AfterFunc(ctx, fresh.Close)()
	result, err := fresh.Run(ctx, engine.Request{Source: source, Output: io.Discard})
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		return fmt.Sprintf("the script fails at line %d: %s", failure.OuterLine, strings.TrimSuffix(comment(failure.Message), ".")), nil
	}
	if err != nil {
		return "", err
	}
	picture, _ := os.ReadFile(s.picture) // the objects can tell without it
	if slices.ContainsFunc(result.Captures, func(c engine.Capture) bool { return bytes.Equal(c.PNG, picture) }) {
		return "", nil
	}
	if s.tail() != "" { // the stored objects are without what is there only to be painted
		fresh.Settle(func(int, engine.Vectors, error) {})
		undone, err := fresh.Run(ctx, engine.Request{Source: engine.Snippet("compat_ready_windows(false);"), Output: io.Discard})
		if err != nil {
			return "", err
		}
		result.Captures = append(result.Captures, undone.Captures...)
	}
	difference = "the script draws no figure"
	for _, capture := range result.Captures {
		if difference = compare(s.stored, capture.File); difference == "" {
			break
		}
	}
	return difference, nil
}

// setUp fills a scratch folder. The user's folders stand in it under their whole paths, so that relative ones still hold.
func (s *Script) setUp(scratch string) (engine.Source, error) {
	text := s.Text
	if s.program != nil {
		place := func(path string) string {
			return filepath.Join(scratch, "user", strings.Replace(path, ":", "", len(filepath.VolumeName(path))))
		}
		text = s.head() + body(s.program, s.mend, place) + s.tail()
		for _, section := range s.program.Sections {
			if err := os.MkdirAll(place(section.Folder), 0o700); err != nil {
				return engine.Source{}, err
			}
		}
		left := int64(maxCopied)
		for _, path := range s.Reads {
			if err := copyTree(path, place(path), &left); err != nil {
				return engine.Source{}, err
			}
		}
	}
	target := Target{Path: filepath.Join(scratch, "script", s.name+".m")}
	if err := target.inFolder(func(folder *os.Root) error { return s.write(folder, text) }); err != nil {
		return engine.Source{}, err
	}
	return engine.ReadScript(target.Path)
}

// copyTree copies a file or a folder. Below a folder it follows links to files only.
func copyTree(from, to string, left *int64) error {
	from, err := filepath.EvalSymlinks(from)
	if err != nil {
		return err
	}
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		copied := filepath.Join(to, strings.TrimPrefix(path, from))
		if entry.IsDir() {
			return os.MkdirAll(copied, 0o700)
		}
		if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() {
			return nil
		} else if *left -= info.Size(); *left < 0 {
			return fmt.Errorf("the files that it reads are over the limit of %d MiB, at %s", maxCopied>>20, path)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return errors.Join(os.MkdirAll(filepath.Dir(copied), 0o700), os.WriteFile(copied, data, 0o700))
	})
}
