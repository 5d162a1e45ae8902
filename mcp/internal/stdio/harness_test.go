package stdio

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const patience = time.Minute

var testOptions = Options{
	Ordered: func(tool string) bool { return tool != "whoami" },
	Logger:  slog.New(slog.DiscardHandler),
}

// A testServer has a tool for each way in which a handler can behave.
type testServer struct {
	*mcp.Server
	holding chan context.Context // "hold" sends its context, then waits for it to end

	mu       sync.Mutex
	recorded []string // the arguments of each "record"
}

func newTestServer() *testServer {
	s := &testServer{
		Server:  mcp.NewServer(&mcp.Implementation{Name: "test", Version: "1"}, nil),
		holding: make(chan context.Context, 1),
	}
	add := func(name string, handle func(context.Context, *mcp.CallToolRequest) any) {
		s.AddTool(&mcp.Tool{Name: name, InputSchema: json.RawMessage(`{"type":"object"}`)},
			func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				return &mcp.CallToolResult{StructuredContent: map[string]any{"value": handle(ctx, req)}}, nil
			})
	}
	add("record", func(_ context.Context, req *mcp.CallToolRequest) any {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.recorded = append(s.recorded, string(req.Params.Arguments))
		return len(s.recorded)
	})
	add("hold", func(ctx context.Context, _ *mcp.CallToolRequest) any {
		s.holding <- ctx
		<-ctx.Done()
		return "partial output"
	})
	add("slow", func(ctx context.Context, req *mcp.CallToolRequest) any {
		time.Sleep(50 * time.Millisecond)
		_ = req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: "t", Progress: 1})
		return fmt.Sprint("context error: ", ctx.Err())
	})
	add("whoami", func(_ context.Context, req *mcp.CallToolRequest) any {
		if info := req.ClientInfo(); info != nil {
			return info.Name + " " + req.ProtocolVersion()
		}
		return "anonymous"
	})
	add("ask", func(ctx context.Context, req *mcp.CallToolRequest) any {
		return fmt.Sprint(req.Session.Ping(ctx, nil))
	})
	add("panic", func(context.Context, *mcp.CallToolRequest) any { panic("boom") })
	add("nan", func(context.Context, *mcp.CallToolRequest) any { return math.NaN() })
	return s
}

type reply struct {
	ID     json.RawMessage `json:"id"`
	Result json.RawMessage `json:"result"`
	Error  *jsonrpc.Error  `json:"error"`
}

func toolCall(id int, tool string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":{"n":%[1]d}}}`, id, tool)
}

func ping(id int) string { return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"ping"}`, id) }

func cancellation(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id)
}

func batchOf(members ...string) string { return "[" + strings.Join(members, ",") + "]" }

const statelessMeta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",` +
	`"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/clientInfo":{"name":"codex","version":"1"}}`

func listen(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"subscriptions/listen",`+
		`"params":{"notifications":{"toolsListChanged":true},%s}}`, id, statelessMeta)
}

// serveAll serves in to its end, and returns the lines written.
func serveAll(t testing.TB, s *testServer, in io.Reader) []string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var out strings.Builder
	if err := Serve(ctx, s.Server, in, &out, testOptions); err != nil {
		t.Fatalf("Serve: %v", err)
	}
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func lines(messages ...string) io.Reader { return strings.NewReader(strings.Join(messages, "\n")) }

// A client talks to a running server one line at a time.
type client struct {
	*testServer
	t   testing.TB
	in  *io.PipeWriter
	out *bufio.Reader
}

func connect(t testing.TB) *client {
	inR, inW := io.Pipe()
	outR, outW := io.Pipe()
	c := &client{testServer: newTestServer(), t: t, in: inW, out: bufio.NewReader(outR)}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	done := make(chan struct{})
	go func() {
		defer close(done)
		err := Serve(ctx, c.Server, inR, outW, testOptions)
		_, _ = inR.CloseWithError(err), outW.CloseWithError(err)
	}()
	t.Cleanup(func() { cancel(); <-done })
	return c
}

func (c *client) send(messages ...string) {
	c.t.Helper()
	if _, err := io.WriteString(c.in, strings.Join(messages, "\n")+"\n"); err != nil {
		c.t.Fatalf("sending: %v", err)
	}
}

// expect reads a line that must hold the fragments, in order.
func (c *client) expect(fragments ...string) {
	c.t.Helper()
	line, err := c.out.ReadString('\n')
	if err != nil {
		c.t.Fatalf("waiting for %q: %v", fragments, err)
	}
	checkLine(c.t, line, fragments...)
}

func checkLine(t testing.TB, line string, fragments ...string) {
	t.Helper()
	if !json.Valid([]byte(line)) {
		t.Fatalf("not JSON: %.500s", line)
	}
	rest := line
	for _, fragment := range fragments {
		var found bool
		if _, rest, found = strings.Cut(rest, fragment); !found {
			t.Fatalf("got %.500s\nwant, in order, %q", line, fragments)
		}
	}
}
