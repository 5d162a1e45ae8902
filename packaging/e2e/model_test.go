//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"

	"nelson-mcp/internal/testenv"
)

type toolCall struct {
	Name      string            `json:"name"`
	Arguments map[string]string `json:"arguments"`
}

// A scriptedModel stands in for the Responses API. It asks for its calls one
// at a time, and keeps what the client sends back.
type scriptedModel struct {
	*httptest.Server
	t      *testing.T
	script []toolCall

	mu       sync.Mutex
	requests []string
}

func startModel(t *testing.T, script ...toolCall) *scriptedModel {
	model := &scriptedModel{t: t, script: script}
	model.Server = httptest.NewServer(model)
	t.Cleanup(model.Close)
	return model
}

func (m *scriptedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodConnect || r.URL.IsAbs() { // We are the client's proxy too, so nothing leaves this machine.
		m.t.Errorf("the client tried to reach %s", r.Host)
	}
	body, err := io.ReadAll(r.Body)
	if err != nil || r.Method != http.MethodPost || r.URL.Path != "/v1/responses" {
		http.NotFound(w, r)
		return
	}
	m.mu.Lock()
	turn := len(m.requests)
	m.requests = append(m.requests, string(body))
	m.mu.Unlock()

	item := `{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Done."}]}`
	if turn < len(m.script) {
		call := m.script[turn]
		item = fmt.Sprintf(`{"type":"function_call","call_id":"%d","namespace":"mcp__nelson","name":%q,"arguments":%s}`,
			turn, call.Name, toJSON(toJSON(call.Arguments)))
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range [][2]string{
		{"response.created", `"response":{"id":"r"}`},
		{"response.output_item.done", `"item":` + item},
		{"response.completed", `"response":{"id":"r"}`},
	} {
		_, _ = fmt.Fprintf(w, "event: %s\ndata: {\"type\":%[1]q,%s}\n\n", event[0], event[1]) // The client reports a broken stream.
	}
}

func toJSON[T any](value T) string {
	text, _ := json.Marshal(value) // Only strings are encoded here.
	return string(text)
}

// request returns the body of the client's request in a turn.
func (m *scriptedModel) request(turn int) string {
	m.t.Helper()
	m.mu.Lock()
	defer m.mu.Unlock()
	if turn >= len(m.requests) {
		m.t.Fatalf("the model had only %d turns", len(m.requests))
	}
	return m.requests[turn]
}

// received returns what the model was given for a call of its script: the text, and images as data URLs.
func (m *scriptedModel) received(call int) (text string, images []string) {
	m.t.Helper()
	var request struct {
		Input []struct {
			CallID string          `json:"call_id"`
			Output json.RawMessage `json:"output"`
		} `json:"input"`
	}
	must(m.t, json.Unmarshal([]byte(m.request(call+1)), &request))
	for _, item := range request.Input {
		if item.CallID != strconv.Itoa(call) || item.Output == nil || json.Unmarshal(item.Output, &text) == nil {
			continue
		}
		var parts []struct {
			Text  string `json:"text"`
			Image string `json:"image_url"`
		}
		must(m.t, json.Unmarshal(item.Output, &parts))
		for _, part := range parts {
			if text += part.Text; part.Image != "" {
				images = append(images, part.Image)
			}
		}
	}
	return text, images
}

// result is received for a tool with a structured result, which must be a success.
func (m *scriptedModel) result(call int) testenv.Result {
	m.t.Helper()
	text, _ := m.received(call)
	var result testenv.Result
	// Codex puts its own timing before the JSON.
	start := max(strings.Index(text, "{"), 0)
	if err := json.NewDecoder(strings.NewReader(text[start:])).Decode(&result); err != nil || !result.Success {
		m.t.Fatalf("%s gave the model no success (%v):\n%s", m.script[call].Name, err, text)
	}
	return result
}
