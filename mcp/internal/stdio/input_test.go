package stdio

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

var exchanges = []struct {
	name, line string
	want       []string // fragments of the one answer; nil for no answer
}{
	{"not JSON", `{"jsonrpc":"2.0",`, []string{`"id":null`, "-32700"}},
	{"two messages on a line", ping(1) + ping(2), []string{"-32700"}},
	{"broken batch", `[{},`, []string{"-32700"}},
	{"Latin-1", "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"caf\xe9\"}", []string{`"id":1`, "-32700", "UTF-8"}},
	{"not an object", `42`, []string{`"id":null`, "-32600"}},
	{"null", `null`, []string{"-32600"}},
	{"old version", `{"jsonrpc":"1.0","id":"a","method":"ping"}`, []string{`"id":"a"`, "-32600", "jsonrpc must be 2.0"}},
	{"no version", `{"id":1,"method":"ping"}`, []string{`"id":1`, "-32600", "jsonrpc must be 2.0"}},
	{"no method", `{"jsonrpc":"2.0","id":1}`, []string{`"id":1`, "-32600", "method is required"}},
	{"numeric method", `{"jsonrpc":"2.0","method":1}`, []string{`"id":null`, "-32600", "method is required"}},
	{"object id", `{"jsonrpc":"2.0","id":{},"method":"ping"}`, []string{`"id":null`, "-32600"}},
	{"empty batch", `[ ]`, []string{"-32600", "Batch request must not be empty"}},
	{"unknown method", `{"jsonrpc":"2.0","id":1,"method":"nope"}`, []string{`"id":1`, "-32601"}},
	{"no params", `{"jsonrpc":"2.0","id":1,"method":"tools/call"}`, []string{`"id":1`, "-32602", "Tool name is required"}},
	{"no tool name", toolCall(1, ""), []string{"-32602", "Tool name is required"}},
	{"unknown tool", toolCall(1, "nope"), []string{"-32602", "Unknown tool: nope"}},
	{"unknown resource", `{"jsonrpc":"2.0","id":1,"method":"resources/read","params":{"uri":"a://b"}}`,
		[]string{"-32602", "Unknown resource URI: a://b"}},
	{"unknown prompt", `{"jsonrpc":"2.0","id":1,"method":"prompts/get","params":{"name":"p"}}`, []string{"-32602", "Unknown prompt: p"}},
	{"params of another type", `{"jsonrpc":"2.0","id":1,"method":"ping","params":"x"}`, []string{"-32602"}},
	{"bad initialize", `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"clientInfo":1}}`, []string{"-32602"}},
	{"panic", toolCall(1, "panic"), []string{`"id":1`, "-32603", "boom"}},
	{"result that is not JSON", toolCall(1, "nan"), []string{`"id":1`, "-32603", "could not be encoded"}},
	{"request from the server", toolCall(1, "ask"), []string{`"result"`, "sends no requests"}},
	{"too deep", `{"jsonrpc":"2.0","method":"ping","params":` + strings.Repeat("[", maxNesting) + strings.Repeat("]", maxNesting) + `,"id":7}`,
		[]string{`"id":7`, "-32600", "200 levels"}},
	{"brackets in a string", `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":"\"` + strings.Repeat("[", 2*maxNesting) + `"}}`, []string{`"result"`}},
	{"batch too long", batchOf(slices.Repeat([]string{"1"}, maxBatchLength+1)...), []string{"-32600", "limit of 1000"}},
	{"longest batch", batchOf(slices.Repeat([]string{ping(1)}, maxBatchLength)...), slices.Repeat([]string{`"result"`}, maxBatchLength)},

	{"empty initialize", `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}`, []string{`"protocolVersion"`, `"serverInfo"`}},
	{"bare initialize", `{"jsonrpc":"2.0","id":1,"method":"initialize"}`, []string{`"serverInfo"`}},
	{"empty array as params", `{"jsonrpc":"2.0","id":1,"method":"tools/list","params":[]}`, []string{`"tools"`}},
	{"byte-order mark and CRLF", "\uFEFF" + ping(1) + "\r", []string{`"id":1,"result"`}},
	{"huge id", `{"jsonrpc":"2.0","id":12345678901234567890.5,"method":"ping"}`, []string{`"id":12345678901234567890.5,"result"`}},
	{"null id", `{"jsonrpc":"2.0","id":null,"method":"ping"}`, []string{`"id":null,"result"`}},
	{"discover", `{"jsonrpc":"2.0","id":1,"method":"server/discover","params":{` + statelessMeta + `}}`, []string{`"supportedVersions"`}},
	{"mixed batch", batchOf(toolCall(1, "record"), `{"jsonrpc":"2.0","method":"initialized"}`, "7", `[]`, listen(2), ping(3)),
		[]string{`[{"jsonrpc":"2.0","id":1,"result"`, `"id":null`, `"id":null`, `"id":2`, "part of a batch", `"id":3,"result":{}}]`}},

	{"blank", " \t\r", nil},
	{"bare initialized", `{"jsonrpc":"2.0","method":"initialized"}`, nil},
	{"unknown notification", `{"jsonrpc":"2.0","method":"nope","params":1}`, nil},
	{"notification with a null id", `{"jsonrpc":"2.0","id":null,"method":"notifications/initialized"}`, nil},
	{"stray cancellation", cancellation(5), nil},
	{"stray response", `{"jsonrpc":"2.0","id":1,"result":{}}`, nil},
	{"batch of notifications", batchOf(cancellation(5), cancellation(6)), nil},
}

func TestAnswersAndGoesOn(t *testing.T) {
	for _, tt := range exchanges {
		t.Run(tt.name, func(t *testing.T) {
			c := connect(t)
			c.send(tt.line)
			if tt.want != nil {
				c.expect(tt.want...)
			}
			c.send(toolCall(99, "record"))
			c.expect(`"id":99,"result"`)
		})
	}
}

func TestEveryRevision(t *testing.T) {
	c := connect(t)
	c.send(toolCall(1, "whoami"))
	c.expect("anonymous")
	for _, revision := range mcp.SupportedProtocolVersions() {
		whoami, want := toolCall(2, "whoami"), "editor "+revision
		if revision >= firstStatelessRevision {
			whoami = `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"whoami",` + statelessMeta + `}}`
			want = "codex " + revision
		} else {
			c.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"initialize",`+
				`"params":{"protocolVersion":%q,"clientInfo":{"name":"editor"}}}`, revision))
			c.expect(`"protocolVersion":"` + revision)
		}
		c.send(batchOf(whoami, ping(3)))
		c.expect(`[`, want, `"id":3`)
	}
}

func TestSizeLimit(t *testing.T) {
	padded := func(before, after string, size int) string {
		return before + strings.Repeat("x", size-len(before)-len(after)) + after
	}
	const idFirst, idLast = `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":"`, `{"method":"ping","params":{"id":9,"a":"`
	c := connect(t)

	c.send(padded(idFirst, `"}}`, maxMessageBytes))
	c.expect(`"id":1,"result"`)

	c.send(padded(idLast, `"},"jsonrpc":"2.0", "id" : "last" }`, maxMessageBytes+100_000))
	c.expect(`"id":"last"`, "-32600", "16777216")

	// The refusal does not wait for the end of the line.
	sent := make(chan error)
	go func() {
		_, err := io.WriteString(c.in, padded(idFirst, "", maxMessageBytes+1<<20))
		sent <- err
	}()
	c.expect(`"id":1`, "-32600", "16777216")
	if err := <-sent; err != nil {
		t.Fatal(err)
	}
	c.send(`"}}`, ping(2))
	c.expect(`"id":2,"result"`)
}

// FuzzServe checks that any input ends, gets only well-formed answers, and
// leaves the server serving.
func FuzzServe(f *testing.F) {
	for _, tt := range exchanges {
		if len(tt.line) < 1000 {
			f.Add(tt.line)
		}
	}
	f.Add(listen(1) + "\n" + toolCall(1, "record") + "\n" + cancellation(1))
	f.Fuzz(func(t *testing.T, input string) {
		s := newTestServer()
		s.RemoveTools("hold", "slow")
		const last = `{"jsonrpc":"2.0","id":"last","method":"tools/call","params":{"name":"record"}}`
		served := false
		for _, line := range serveAll(t, s, lines(input, last)) {
			if !strings.HasPrefix(line, "[") {
				if strings.HasPrefix(line, `{"jsonrpc":"2.0","method":"notifications/`) {
					continue
				}
				line = batchOf(line)
			}
			var replies []reply
			if err := json.Unmarshal([]byte(line), &replies); err != nil || len(replies) == 0 || !utf8.ValidString(line) {
				t.Fatalf("malformed line %q: %v", line, err)
			}
			for _, r := range replies {
				if r.ID == nil || (r.Result == nil) == (r.Error == nil) || (r.Error != nil && r.Error.Code == 0) {
					t.Fatalf("malformed answer in %s", line)
				}
				served = served || (string(r.ID) == `"last"` && r.Result != nil)
			}
		}
		if !served {
			t.Fatal("the call after the input was not answered")
		}
	})
}

func BenchmarkToolCall(b *testing.B) {
	c := connect(b)
	line := toolCall(1, "record")
	for b.Loop() {
		c.send(line)
		c.expect()
	}
}
