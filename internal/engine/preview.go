package engine

import (
	"context"
	"strconv"
	"strings"

	"nelson-mcp/internal/journal"
)

// Preview lists the first variables with the start of their values. It starts no
// interpreter, runs none of the user's code, and leaves a restart to be reported by the next call.
func (e *Engine) Preview(ctx context.Context, limit int) (journal.Variables, error) {
	variables := journal.Variables{Listed: []journal.Variable{}}
	if err := e.acquire(ctx); err != nil {
		return variables, err
	}
	defer e.release()
	if e.instance == nil {
		return variables, nil
	}
	e.instance.rescan()
	frames, err := e.instance.helpers.call(ctx, "nmcp_preview", allVariables, strconv.Itoa(limit))
	for _, fields := range frames {
		switch len(fields) {
		case 1:
			variables.Omitted, _ = strconv.Atoi(fields[0])
		case 4:
			preview := strings.Join(strings.Fields(fields[3]), " ")
			variables.Listed = append(variables.Listed, journal.Variable{Name: fields[0], Class: fields[1], Size: parseSize(fields[2]), Preview: preview})
		}
	}
	return variables, err
}
