//go:build linux

package e2e

import (
	"fmt"
	"strings"
)

// A modelAPI is how one family of clients talks to its model.
type modelAPI struct {
	path string
	// reply streams a call of one of our tools, or for nil the end of the turn.
	reply func(turn int, call *toolCall) string
	// fixed holds the answers at other paths.
	fixed map[string]string
	// looksForUpdates says that the client has no switch for it. The model, as its proxy, refuses.
	looksForUpdates bool
}

var responsesAPI = modelAPI{path: "/v1/responses", reply: func(turn int, call *toolCall) string {
	item := `{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Done."}]}`
	if call != nil {
		item = fmt.Sprintf(`{"type":"function_call","call_id":"%d","namespace":"mcp__nelson","name":%q,"arguments":%s}`,
			turn, call.Name, toJSON(toJSON(call.Arguments)))
	}
	var stream strings.Builder
	for _, event := range [][2]string{
		{"response.created", `"response":{"id":"r"}`},
		{"response.output_item.done", `"item":` + item},
		{"response.completed", `"response":{"id":"r"}`},
	} {
		fmt.Fprintf(&stream, "event: %s\ndata: {\"type\":%[1]q,%s}\n\n", event[0], event[1])
	}
	return stream.String()
}}

var geminiAPI = modelAPI{path: "/v1beta/models/scripted:streamGenerateContent", reply: func(_ int, call *toolCall) string {
	part := `{"text":"Done."}`
	if call != nil {
		part = fmt.Sprintf(`{"functionCall":{"name":"mcp_nelson_%s","args":%s}}`, call.Name, toJSON(call.Arguments))
	}
	return `data: {"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}]}` + "\n\n"
}}

var chatAPI = modelAPI{path: "/v1/chat/completions", reply: func(turn int, call *toolCall) string {
	choice := `"delta":{"content":"Done."},"finish_reason":"stop"`
	if call != nil {
		choice = fmt.Sprintf(`"delta":{"tool_calls":[{"index":0,"id":"%d","type":"function","function":{"name":"nelson_%s","arguments":%s}}]},"finish_reason":"tool_calls"`,
			turn, call.Name, toJSON(toJSON(call.Arguments)))
	}
	return `data: {"id":"r","choices":[{"index":0,` + choice + "}]}\n\ndata: [DONE]\n\n"
}}

var ollamaAPI = modelAPI{
	path: "/api/chat",
	reply: func(_ int, call *toolCall) string {
		message := `"content":"Done."`
		if call != nil {
			message = fmt.Sprintf(`"content":"","tool_calls":[{"function":{"name":"nelson.%s","arguments":%s}}]`, call.Name, toJSON(call.Arguments))
		}
		return `{"model":"llama3.2","message":{"role":"assistant",` + message + `},"done":true}` + "\n"
	},
	looksForUpdates: true,
	fixed: map[string]string{
		"/api/tags": `{"models":[{"model":"llama3.2"}]}`,
		"/api/show": `{"model_info":{},"capabilities":["completion","tools"]}`,
	},
}
