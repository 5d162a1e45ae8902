package stdio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestOrderedCallsRunInOrderOfArrival(t *testing.T) {
	var input, want []string
	for n := range 200 {
		input = append(input, toolCall(n, "record"))
		want = append(want, fmt.Sprintf(`{"n":%d}`, n))
	}
	input = slices.Replace(input, 50, 100, batchOf(input[50:100]...))
	s := newTestServer()
	if got := serveAll(t, s, lines(input...)); len(got) != len(input) {
		t.Errorf("got %d lines, want %d", len(got), len(input))
	}
	if diff := cmp.Diff(want, s.recorded); diff != "" {
		t.Errorf("order of calls (-want +got):\n%s", diff)
	}
}

func TestCancellation(t *testing.T) {
	c := connect(t)
	c.send(toolCall(1, "hold"), toolCall(2, "record"), toolCall(3, "record"))
	<-c.holding

	// Nothing else waits behind the ordered calls.
	c.send(ping(4))
	c.expect(`"id":4,"result"`)
	c.send(toolCall(5, "whoami"))
	c.expect(`"id":5,"result"`)

	c.send(cancellation(2))
	c.expect(`"id":2`, "-32800")
	c.send(cancellation(1))
	c.expect(`"id":1`, "partial output")
	c.expect(`"id":3`, `"value":1`) // The first record to run.
}

func TestCancellationInsideBatch(t *testing.T) {
	c := connect(t)
	c.send(batchOf(toolCall(1, "hold"), toolCall(2, "record"), ping(3), cancellation(2), cancellation(1)))
	c.expect(`[`, `"id":1`, "partial output", `"id":2`, "-32800", `"id":3,"result"`)
}

func TestOneIDForEveryCall(t *testing.T) {
	got := serveAll(t, newTestServer(), lines(slices.Repeat([]string{toolCall(1, "record"), ping(1)}, 100)...))
	if len(got) != 200 {
		t.Fatalf("got %d answers, want 200", len(got))
	}
	for _, line := range got {
		checkLine(t, line, `"id":1,"result"`)
	}
}

func TestEndOfInput(t *testing.T) {
	got := serveAll(t, newTestServer(), lines(listen(1), toolCall(2, "slow")))
	if len(got) != 4 {
		t.Fatalf("got %q, want two notifications and two answers", got)
	}
	checkLine(t, batchOf(got...), "notifications/progress", `"id":2`, "context error: ", "nil", `"id":1,"result"`)
	checkLine(t, batchOf(got...), "subscriptions/acknowledged", `subscriptionId":1`, `"id":1,"result"`)
}

func TestFailedInputIsStillAnswered(t *testing.T) {
	var out strings.Builder
	in := io.MultiReader(lines(ping(1), ""), iotest.ErrReader(os.ErrPermission))
	if err := Serve(t.Context(), newTestServer().Server, in, &out, Options{}); !errors.Is(err, os.ErrPermission) {
		t.Errorf("Serve = %v, want the error of the read", err)
	}
	checkLine(t, out.String(), `"id":1,"result"`)
}

func TestSubscriptionLimit(t *testing.T) {
	c := connect(t)
	for id := range maxSubscriptions {
		c.send(listen(id))
		c.expect("acknowledged")
	}
	c.send(listen(100))
	c.expect(`"id":100`, "-32600", "limit of 16")
}

// bulkyCalls returns ordered calls, of which one is too many for the queue.
func bulkyCalls() []string {
	const count = 64
	padding := `"arguments":{"a":"` + strings.Repeat("x", maxWaitingBytes/count) + `",`
	return slices.Repeat([]string{strings.Replace(toolCall(2, "unknown"), `"arguments":{`, padding, 1)}, count)
}

func TestLiveClientIsRefusedPastTheLimits(t *testing.T) {
	fullBatch := batchOf(slices.Repeat([]string{toolCall(2, "record")}, maxBatchLength)...)
	for limit, flood := range map[string][]string{
		"64 MiB":         bulkyCalls(),
		"limit of 50000": slices.Repeat([]string{toolCall(2, "record")}, maxWaiting+1),
		"limit of 10000": slices.Repeat([]string{fullBatch}, maxBatched/maxBatchLength+1),
	} {
		t.Run(limit, func(t *testing.T) {
			c := connect(t)
			c.send(toolCall(1, "hold"))
			c.send(flood...)
			c.expect(`"id":2`, "-32600", limit)
			c.send(ping(3))
			c.expect(`"id":3,"result"`)
			c.send(cancellation(1))
			c.expect(`"id":1`, "partial output")
		})
	}
}

func TestFileWaitsAtTheLimits(t *testing.T) {
	// The first call holds up the rest until the whole file has been read.
	filler := slices.Repeat([]string{cancellation(9)}, maxBatchLength-1)
	batches := slices.Repeat([]string{batchOf(append(filler, toolCall(2, "record"))...)}, maxBatched/maxBatchLength+1)
	for name, flood := range map[string][]string{"bytes": bulkyCalls(), "batches": batches} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "requests.jsonl")
			input := toolCall(1, "untilRead") + "\n" + strings.Join(flood, "\n")
			if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
				t.Fatal(err)
			}
			file, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()

			s := newTestServer()
			mcp.AddTool(s.Server, &mcp.Tool{Name: "untilRead"}, func(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, any, error) {
				for {
					time.Sleep(20 * time.Millisecond)
					if at, err := file.Seek(0, io.SeekCurrent); err != nil || at == int64(len(input)) {
						time.Sleep(200 * time.Millisecond) // for the last line to reach the limit
						return nil, nil, err
					}
				}
			})
			got := serveAll(t, s, file)
			if len(got) != len(flood)+1 || strings.Contains(batchOf(got...), "limit") {
				t.Errorf("got %d answers, want %d and no refusal; the first is %.200s", len(got), len(flood)+1, got[0])
			}
		})
	}
}

func TestStopsMidCall(t *testing.T) {
	for _, want := range []error{context.Canceled, ErrNoReader} {
		t.Run(want.Error(), func(t *testing.T) {
			if runtime.GOOS == "windows" && errors.Is(want, ErrNoReader) {
				t.Skip("Windows reports a lost reader only at a write")
			}
			inR, inW := io.Pipe()
			outR, outW, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _, _, _ = inW.Close(), outR.Close(), outW.Close() }()
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			s := newTestServer()
			done := make(chan error)
			go func() { done <- Serve(ctx, s.Server, inR, outW, testOptions) }()
			if _, err := io.WriteString(inW, toolCall(1, "hold")+"\n"+toolCall(2, "record")+"\n"); err != nil {
				t.Fatal(err)
			}
			handler := <-s.holding

			if errors.Is(want, ErrNoReader) {
				_ = outR.Close()
			} else {
				cancel()
			}
			if err := <-done; !errors.Is(err, want) {
				t.Errorf("Serve = %v, want %v", err, want)
			}
			<-handler.Done()
		})
	}
}

func TestSDKClient(t *testing.T) {
	c := connect(t)
	transport := &mcp.IOTransport{Reader: io.NopCloser(c.out), Writer: c.in}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "sdk"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "whoami"})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(result.StructuredContent), "map[value:sdk "+firstStatelessRevision+"]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
