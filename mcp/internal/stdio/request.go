package stdio

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	methodInitialize   = "initialize"
	methodInitialized  = "notifications/initialized"
	methodCancelled    = "notifications/cancelled"
	methodCallTool     = "tools/call"
	methodGetPrompt    = "prompts/get"
	methodReadResource = "resources/read"
	methodListen       = "subscriptions/listen"

	// firstStatelessRevision names itself in each request instead of in a handshake.
	firstStatelessRevision = "2026-07-28"
)

// A request is a call or a notification, with the few parameters that decide
// where it goes. The SDK decodes the rest.
type request struct {
	id        json.RawMessage // as the client spelled it; nil in a notification
	method    string
	params    json.RawMessage // always an object, in a call
	subject   string          // the tool, prompt or resource
	cancels   json.RawMessage // the id that a cancellation names
	stateless bool
}

// An object is decoded as a map because, like the SDK and unlike a struct, it
// matches keys by case.
type object map[string]json.RawMessage

// text returns the string under key, or "" where there is none.
func (o object) text(key string) string {
	var s string
	if raw := o[key]; raw == nil || json.Unmarshal(raw, &s) != nil {
		return ""
	}
	return s
}

// decodeRequest reads one message. With a refusal, the request holds the id to
// echo, if any. A response comes back as a notification without a method.
func decodeRequest(text []byte) (request, *jsonrpc.Error) {
	var message object
	if err := json.Unmarshal(text, &message); err != nil || message == nil {
		if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
			return request{}, parseError(err)
		}
		return request{}, invalidRequest("Request must be a JSON object")
	}
	req := request{id: message["id"], method: message.text("method")}
	if req.id != nil && !isID(req.id) {
		return request{}, invalidRequest("id must be a string or a number")
	}
	if message.text("jsonrpc") != "2.0" {
		return req, invalidRequest("jsonrpc must be 2.0")
	}
	if req.method == "" {
		if message["result"] != nil || message["error"] != nil {
			// Answering a response could start an endless exchange of errors.
			return request{}, nil
		}
		return req, invalidRequest("method is required")
	}
	if req.method == "initialized" {
		req.method = methodInitialized
	}
	if string(req.id) == "null" && strings.HasPrefix(req.method, "notifications/") {
		req.id = nil
	}
	if refusal := req.readParams(message["params"]); refusal != nil && req.id != nil {
		return req, refusal
	}
	return req, nil
}

func (r *request) readParams(raw json.RawMessage) *jsonrpc.Error {
	switch string(raw) {
	case "", "null", "[]": // Nelson's jsonencode writes an empty value as [].
		raw = json.RawMessage("{}")
	}
	var params object
	if json.Unmarshal(raw, &params) != nil {
		return newError(jsonrpc.CodeInvalidParams, "params must be an object")
	}
	r.params = raw

	var meta object
	if rawMeta := params["_meta"]; rawMeta != nil && json.Unmarshal(rawMeta, &meta) == nil {
		r.stateless = meta.text(mcp.MetaKeyProtocolVersion) >= firstStatelessRevision
	}
	switch r.method {
	case methodCallTool:
		if r.subject = params.text("name"); r.subject == "" {
			return newError(jsonrpc.CodeInvalidParams, "Tool name is required")
		}
	case methodGetPrompt:
		r.subject = params.text("name")
	case methodReadResource:
		r.subject = params.text("uri")
	case methodCancelled:
		r.cancels = params["requestId"]
	}
	return nil
}

// isID reports whether a JSON value is a string, a number or null.
func isID(value json.RawMessage) bool {
	return !strings.ContainsRune("{[tf", rune(value[0]))
}

// sdkID gives an id the SDK's type. It is lossy for huge and fractional
// numbers, so an answer always repeats the client's own spelling instead.
func sdkID(raw json.RawMessage) jsonrpc.ID {
	var value any
	if json.Unmarshal(raw, &value) != nil {
		return jsonrpc.ID{}
	}
	id, _ := jsonrpc.MakeID(value) // no id at all is the answer for any other value
	return id
}
