package report

import (
	"io"

	"nelson-mcp/internal/export"
)

// Script writes the session's code as one .m file that repeats it.
func Script(w io.Writer, s Session) error { return export.Session(w, s.Folder, s.Title) }
