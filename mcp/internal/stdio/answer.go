package stdio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const (
	// codeCancelled is the code that LSP gives a cancelled request; MCP has none.
	codeCancelled = -32800
	// maxErrorBytes bounds a message, since the SDK quotes bad parameters whole.
	maxErrorBytes = 1000
)

// output writes whole lines, and ends the connection when it cannot.
type output struct {
	ctx  context.Context
	fail func(error)

	mu sync.Mutex
	w  io.Writer
}

func (o *output) send(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.ctx.Err() != nil {
		return
	}
	switch _, err := o.w.Write(append(message, '\n')); {
	case errors.Is(err, syscall.EPIPE), errors.Is(err, io.ErrClosedPipe):
		o.fail(ErrNoReader)
	case err != nil:
		o.fail(fmt.Errorf("writing stdout: %w", err))
	}
}

// answer joins JSON that is already encoded. An encoder would scan a result,
// and the image in it, once more.
func answer(id json.RawMessage, field string, value []byte) []byte {
	if id == nil {
		id = json.RawMessage("null")
	}
	// The newline is cut off again, leaving room for send to add it without a copy.
	line := slices.Concat([]byte(`{"jsonrpc":"2.0","id":`), id, []byte(`,"`+field+`":`), value, []byte("}\n"))
	return line[:len(line)-1]
}

func failure(id json.RawMessage, cause *jsonrpc.Error) []byte {
	if len(cause.Message) > maxErrorBytes {
		cause = newError(cause.Code, "%s…", strings.ToValidUTF8(cause.Message[:maxErrorBytes], ""))
	}
	value, err := json.Marshal(cause)
	if err != nil { // Only its data can be at fault.
		return failure(id, newError(cause.Code, "%s", cause.Message))
	}
	return answer(id, "error", value)
}

// response encodes the SDK's response to r.
func (r *request) response(from *jsonrpc.Response) []byte {
	if from.Error == nil {
		return answer(r.id, "result", from.Result)
	}
	return failure(r.id, r.explain(from.Error))
}

// explain gives an error from the SDK a JSON-RPC code, and the wording that
// clients of Nelson's own server look for.
func (r *request) explain(err error) *jsonrpc.Error {
	message := err.Error()
	wire, coded := errors.AsType[*jsonrpc.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return cancelled()
	case !coded && r.method == methodInitialize:
		return newError(jsonrpc.CodeInvalidParams, "%s", message)
	case !coded:
		return newError(jsonrpc.CodeInternalError, "%s", message)
	case r.method == methodCallTool && strings.HasPrefix(message, "unknown tool"):
		message = fmt.Sprintf("Unknown tool: %s (tools/list names them)", r.subject)
	case r.method == methodGetPrompt && strings.HasPrefix(message, "unknown prompt"):
		message = fmt.Sprintf("Unknown prompt: %s (prompts/list names them)", r.subject)
	case r.method == methodReadResource && strings.HasPrefix(message, "Resource not found"):
		message = fmt.Sprintf("Unknown resource URI: %s (resources/list names them)", r.subject)
	}
	return &jsonrpc.Error{Code: wire.Code, Message: message, Data: wire.Data}
}

func newError(code int64, format string, args ...any) *jsonrpc.Error {
	return &jsonrpc.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func invalidRequest(format string, args ...any) *jsonrpc.Error {
	return newError(jsonrpc.CodeInvalidRequest, format, args...)
}

func cancelled() *jsonrpc.Error {
	return newError(codeCancelled, "Request cancelled")
}
