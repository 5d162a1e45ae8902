//go:build linux

package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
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

// A scriptedModel stands in for a model's API. It asks for its calls one at a time,
// waits for one that it is told still runs, and keeps what the client sends back.
type scriptedModel struct {
	*httptest.Server
	t   *testing.T
	api modelAPI

	mu       sync.Mutex
	script   []toolCall
	requests []string
}

func startModel(t *testing.T, api modelAPI, script ...toolCall) *scriptedModel {
	model := &scriptedModel{t: t, api: api, script: script}
	model.Server = httptest.NewServer(model)
	t.Cleanup(model.Close)
	return model
}

// proxyVariables make the model a client's proxy too, so that nothing leaves this machine.
func (m *scriptedModel) proxyVariables() []string {
	return []string{"HTTPS_PROXY=" + m.URL, "HTTP_PROXY=" + m.URL, "NO_PROXY=127.0.0.1"}
}

var stillRunning = regexp.MustCompile(`running\\*": ?true`)

func (m *scriptedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodConnect || r.URL.IsAbs() {
		if !m.api.looksForUpdates {
			m.t.Errorf("the client tried to reach %s", r.Host)
		}
		http.Error(w, "offline", http.StatusForbidden)
		return
	}
	if text, ok := m.api.fixed[r.URL.Path]; ok {
		_, _ = io.WriteString(w, text) // The client reports a broken reply.
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil || r.Method != http.MethodPost || r.URL.Path != m.api.path {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = io.WriteString(w, m.api.reply(m.next(string(body))))
}

// next takes a request, and returns its turn and the call to ask for, if any is left.
func (m *scriptedModel) next(request string) (int, *toolCall) {
	m.mu.Lock()
	defer m.mu.Unlock()
	turn := len(m.requests)
	m.requests = append(m.requests, request)
	if turn > 0 && len(stillRunning.FindAllString(request, -1)) > len(stillRunning.FindAllString(m.requests[turn-1], -1)) {
		m.script = slices.Insert(m.script, min(turn, len(m.script)), toolCall{"wait_for_nelson", map[string]string{}})
	}
	if turn >= len(m.script) {
		return turn, nil
	}
	return turn, &m.script[turn]
}

// calls returns the number of calls that the model has made or has still to make, its waits included.
func (m *scriptedModel) calls() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.script)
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

// received returns what Codex gave the model for a call of its script: the text, and images as data URLs.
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
