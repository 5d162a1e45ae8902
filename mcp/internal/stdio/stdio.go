// Package stdio serves an MCP server over lines of JSON-RPC.
//
// The SDK's own stdio transport ends the session at the first bad line, drops
// the calls in flight at the end of input, and starts handlers in any order.
// This one answers every line, takes hand-written input and batches, and keeps
// the order of the calls that need it.
package stdio

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Limits on input. Each is far above what an agent sends.
const (
	maxMessageBytes = 16 << 20
	maxNesting      = 200
	maxBatchLength  = 1000
	// maxBatched bounds the members of all unanswered batches, whose answers
	// are held until the slowest is done.
	maxBatched = 10_000
	// maxWaiting and maxWaitingBytes bound the queue of each lane.
	maxWaiting       = 50_000
	maxWaitingBytes  = 64 << 20
	maxConcurrent    = 32
	maxSubscriptions = 16
)

// ErrNoReader reports that the client has closed its end of the output.
var ErrNoReader = errors.New("stdout has no reader")

// Options adjusts Serve.
type Options struct {
	// Ordered names the tools whose calls run one at a time, in order of
	// arrival. No other request waits behind them. Nil means none.
	Ordered func(tool string) bool
	// Logger receives the stack of a handler that panics. Nil means slog.Default.
	Logger *slog.Logger
}

// Serve answers the messages read from in, on out. It adds a middleware to
// server, so a server should be served once.
//
// At the end of in it answers all it has received and returns nil. When ctx
// ends, or out fails or loses its reader (ErrNoReader), it cancels the handlers
// and returns the cause without waiting for them, or for a blocked read of in.
//
// A cancelled call is still answered, so that its partial output is not lost.
// The server may send notifications to the client, but no requests.
func Serve(ctx context.Context, server *mcp.Server, in io.Reader, out io.Writer, opts Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	unwatch, err := watchReader(out, func() { stop(ErrNoReader) })
	if err != nil {
		return err
	}
	defer unwatch()

	if opts.Ordered == nil {
		opts.Ordered = func(string) bool { return false }
	}
	if opts.Logger == nil {
		opts.Logger = slog.Default()
	}
	c := newConn(ctx, server, &output{ctx: ctx, w: out, fail: stop}, opts, isRegularFile(in))
	server.AddReceivingMiddleware(c.supervise)

	drained := make(chan error, 1)
	go func() { drained <- c.serve(in) }()
	select {
	case err = <-drained:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func isRegularFile(r io.Reader) bool {
	file, ok := r.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}
