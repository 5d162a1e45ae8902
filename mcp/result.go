package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/truncate"
)

// reply is what a tool has to say. Text that is too long is cut for it.
type reply[Data any] struct {
	output string
	// outputCut is set where output was cut already, as it was collected.
	outputCut bool
	// image is the path of the main figure, and pictures are PNGs for image blocks.
	image    string
	pictures [][]byte
	data     *Data
}

// envelope is the JSON that every structured result has.
type envelope struct {
	Success         bool            `json:"success"`
	Output          string          `json:"output"`
	Error           string          `json:"error"`
	Image           string          `json:"image"`
	Duration        float64         `json:"duration"`
	OutputTruncated bool            `json:"output_truncated"`
	ErrorTruncated  bool            `json:"error_truncated"`
	Data            json.RawMessage `json:"data"`
}

// commonData joins the data of any tool.
type commonData struct {
	Notices      []string      `json:"notices,omitempty"`
	UserFeedback []figure.Note `json:"user_feedback,omitempty"`
}

func resultSchema(data *jsonschema.Schema) *jsonschema.Schema {
	if data.Properties == nil {
		data.Properties = map[string]*jsonschema.Schema{}
	}
	data.Required = nil // a refusal has no data of its own
	data.Properties["notices"] = &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}}
	data.Properties["user_feedback"] = &jsonschema.Schema{
		Type: "array", Items: &jsonschema.Schema{Type: "object"},
		Description: "Notes that the user wrote on a figure in the viewer",
	}
	schema := schemaOf[envelope]()
	schema.Properties["data"] = data
	return schema
}

// finish journals the end of a call and builds its result.
func finish[Data any](ctx context.Context, c *call, r reply[Data], failure error, unstructured bool) (*sdk.CallToolResult, error) {
	limit := c.server.Options.MaxOutput
	body := envelope{Success: failure == nil, Image: r.image, Duration: float64(time.Since(c.began).Microseconds()) / 1e6}
	body.Output, body.OutputTruncated = truncate.Text(r.output, limit)
	body.OutputTruncated = body.OutputTruncated || r.outputCut
	if failure != nil {
		body.Error, body.ErrorTruncated = truncate.Text(failure.Error(), limit)
	}
	c.end(ctx, body, failure)
	common := commonData{Notices: c.notices, UserFeedback: c.notes}

	result := &sdk.CallToolResult{IsError: failure != nil}
	text := plainText(body, common)
	if !unstructured {
		var err error
		if body.Data, err = joinData(r.data, common); err != nil {
			return nil, err
		}
		encoded, err := encode(body)
		if err != nil {
			return nil, err
		}
		result.StructuredContent, text = encoded, string(encoded)
	}
	result.Content = []sdk.Content{&sdk.TextContent{Text: text}}
	for _, picture := range r.pictures {
		result.Content = append(result.Content, &sdk.ImageContent{MIMEType: "image/png", Data: picture})
	}
	return result, nil
}

func plainText(body envelope, common commonData) string {
	parts := append([]string{body.Output + body.Error}, common.Notices...)
	for _, note := range common.UserFeedback {
		parts = append(parts, "user_feedback: "+note.String())
	}
	return strings.Join(parts, "\n\n")
}

// joinData returns one object with the fields of both.
func joinData[Data any](data *Data, common commonData) (json.RawMessage, error) {
	shared, err := encode(common)
	if err != nil || data == nil {
		return shared, err
	}
	own, err := encode(data)
	switch {
	case err != nil || string(shared) == "{}":
		return own, err
	case string(own) == "{}":
		return shared, nil
	default:
		return append(append(own[:len(own)-1], ','), shared[1:]...), nil
	}
}

// encode leaves < and > as they are, since a model reads this JSON as text.
func encode[T any](value T) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}
