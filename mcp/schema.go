package mcp

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// outputSchemas joins each tool only when it is listed. The SDK would encode and
// decode a schema that came with its tool, while the client waits for the start.
type outputSchemas struct {
	adding sync.Mutex
	byTool map[string]*plainSchema
}

func (o *outputSchemas) add(tool string, schema *plainSchema) {
	o.adding.Lock()
	defer o.adding.Unlock()
	o.byTool[tool] = schema
}

func (o *outputSchemas) list(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, request)
		if listed, ok := result.(*sdk.ListToolsResult); ok && err == nil {
			for i, tool := range listed.Tools {
				if schema, ok := o.byTool[tool.Name]; ok {
					whole := *tool
					whole.OutputSchema = schema
					listed.Tools[i] = &whole
				}
			}
		}
		return result, err
	}
}

// plainSchema is the part of a jsonschema.Schema that the results use. That type
// encodes each level several times over, which would be a tenth of the start-up.
type plainSchema struct {
	Type        typeNames               `json:"type,omitempty"`
	Description string                  `json:"description,omitempty"`
	Properties  map[string]*plainSchema `json:"properties,omitempty"`
	Required    []string                `json:"required,omitempty"`
	Items       *plainSchema            `json:"items,omitempty"`
	MinItems    *int                    `json:"minItems,omitempty"`
	MaxItems    *int                    `json:"maxItems,omitempty"`
}

type typeNames []string

// MarshalJSON writes a single name bare, as MCP asks of a schema's top level.
func (names typeNames) MarshalJSON() ([]byte, error) {
	if len(names) == 1 {
		return json.Marshal(names[0])
	}
	return json.Marshal([]string(names))
}

func plain(schema *jsonschema.Schema) *plainSchema {
	if schema == nil {
		return nil
	}
	p := &plainSchema{
		Type: schema.Types, Description: schema.Description, Required: schema.Required,
		Items: plain(schema.Items), MinItems: schema.MinItems, MaxItems: schema.MaxItems,
		Properties: make(map[string]*plainSchema, len(schema.Properties)),
	}
	if schema.Type != "" {
		p.Type = typeNames{schema.Type}
	}
	for name, property := range schema.Properties {
		p.Properties[name] = plain(property)
	}
	return p
}
