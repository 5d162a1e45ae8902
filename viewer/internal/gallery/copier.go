package gallery

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/watch"
)

const (
	megabyte = journal.Megabyte
	// maxFileBytes bounds one PNG. maxInitialBytes bounds those that a folder
	// already holds, lest opening it push all else out of the history.
	maxFileBytes    = 100 * megabyte
	maxInitialBytes = 500 * megabyte
	// writingTime is how long an incomplete file is taken to be still on its way.
	writingTime = 2 * time.Second
	// movedAge is the age from which a file that appears was moved there, not written.
	movedAge = time.Minute
)

var errIncomplete = errors.New("not a complete PNG file; it will show once it is saved in full")

// copier keeps a copy of each version of the PNGs in watched folders, since a script overwrites its own.
type copier struct {
	index      *copyIndex
	send       func(copyNews)
	jobs       chan copyJob
	incomplete map[string]incompleteFile
	overlooked sync.Map // by SHA-256
}

type incompleteFile struct {
	file watch.File
	due  time.Time
}

type copyJob struct {
	files   []watch.File // oldest first
	initial bool         // they were there before the watch began
	asked   bool         // the user opened them
	final   bool         // they have had their writingTime
	kept    *keptView    // in place of files
}

type copyNews struct {
	figures  []*Figure
	mended   []string // files that are once more what their last copy is
	problems []string
	stored   bool
	show     string
}

func newCopier(state journal.State, send func(copyNews)) *copier {
	return &copier{
		index: &copyIndex{state: state}, send: send,
		jobs: make(chan copyJob), incomplete: map[string]incompleteFile{},
	}
}

func (c *copier) submit(ctx context.Context, job copyJob) {
	select {
	case c.jobs <- job:
	case <-ctx.Done():
	}
}

func (c *copier) run(ctx context.Context) {
	news := copyNews{stored: true}
	var err error
	if news.figures, err = c.index.load(); err != nil {
		news.problems = []string{"Files from watched folders cannot be shown: " + err.Error()}
	}
	c.send(news)
	for {
		var retry <-chan time.Time
		if len(c.incomplete) > 0 {
			retry = time.After(writingTime / 4)
		}
		select {
		case <-ctx.Done():
			return
		case job := <-c.jobs:
			c.do(ctx, job)
		case <-retry:
		}
		overdue := copyJob{final: true}
		for _, waiting := range c.incomplete {
			if time.Now().After(waiting.due) {
				overdue.files = append(overdue.files, waiting.file)
			}
		}
		c.do(ctx, overdue)
	}
}

func (c *copier) do(ctx context.Context, job copyJob) {
	if job.kept != nil {
		c.keep(job.kept)
	}
	if len(job.files) == 0 {
		return
	}
	var news copyNews
	if job.initial {
		job.files, news.problems = newestWithinBudget(job.files)
	}
	sent := time.Now()
	for _, file := range job.files {
		if ctx.Err() != nil {
			return
		}
		c.take(file, job, &news)
		if time.Since(sent) > loadSlice {
			c.send(news)
			news, sent = copyNews{}, time.Now()
		}
	}
	if job.asked {
		news.show = job.files[len(job.files)-1].Path
	}
	c.send(news)
}

func newestWithinBudget(files []watch.File) (kept []watch.File, problems []string) {
	var total int64
	for i := len(files) - 1; i >= 0; i-- {
		if total += min(files[i].Size, maxFileBytes); total > maxInitialBytes {
			return files[i+1:], []string{fmt.Sprintf("Only the newest %d MB of a folder are shown, which leaves out %d PNGs, such as %s. Open those one by one.",
				maxInitialBytes/megabyte, i+1, files[i].Path)}
		}
	}
	return files, nil
}

func (c *copier) take(file watch.File, job copyJob, news *copyNews) {
	delete(c.incomplete, file.Path)
	last, known := c.index.latest[file.Path]
	if known && job.asked {
		_, err := os.Stat(c.index.state.CopyPath(last.ID))
		known = err == nil
	}
	if known && job.initial && last.Size == file.Size && last.Modified.Equal(file.Modified) {
		return
	}
	record := journal.CopyRecord{Time: file.Modified, Source: file.Path, Modified: file.Modified, Size: file.Size}
	if age := time.Since(file.Modified); job.asked || age < 0 || !job.initial && age > movedAge {
		record.Time = time.Now()
	}

	data, err := readWholePNG(file.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return
	case errors.Is(err, errIncomplete) && !job.final && !job.asked:
		c.incomplete[file.Path] = incompleteFile{file, time.Now().Add(writingTime)}
		return
	case err == nil:
		sum := sha256.Sum256(data)
		record.SHA256, record.Size = hex.EncodeToString(sum[:]), int64(len(data))
		if _, ours := c.overlooked.Load(sum); ours && !job.asked || known && record.SHA256 == last.SHA256 {
			news.mended = append(news.mended, file.Path)
			return
		}
		record, err = c.index.add(record, data)
	}
	f := c.index.figure(record)
	if err != nil {
		f.Path, f.Problem, f.id = file.Path, err.Error(), 0
	}
	news.figures = append(news.figures, f)
}

// readWholePNG checks the ends of the file only. Decoding waits until it is looked at.
func readWholePNG(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxFileBytes {
		return nil, fmt.Errorf("%s is over the limit of %d MB; save it smaller", filepath.Base(path), maxFileBytes/megabyte)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, errIncomplete // it is being rewritten
	}
	if !bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")) || bytes.LastIndex(data, []byte("IEND\xae\x42\x60\x82")) < 0 {
		return nil, errIncomplete
	}
	return data, nil
}
