package mcp

import (
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
)

// schemaOf returns T's schema, open to further fields: models add arguments of
// their own, and later releases add data.
func schemaOf[T any]() *jsonschema.Schema {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		panic(err) // a type that JSON cannot hold; every test would hit it
	}
	return portable(schema, false)
}

// portable rewrites a schema for strict clients, which refuse a list as a type, and an
// object without properties. A value that is omitted when empty is never null.
func portable(schema *jsonschema.Schema, mayBeNull bool) *jsonschema.Schema {
	nullable := slices.Contains(schema.Types, "null")
	if types := slices.DeleteFunc(slices.Clone(schema.Types), func(t string) bool { return t == "null" }); len(types) == 1 {
		schema.Type = types[0]
	}
	schema.Types, schema.AdditionalProperties = nil, nil
	if schema.Type == "object" && schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	if schema.Items != nil {
		schema.Items = portable(schema.Items, true)
	}
	for name, property := range schema.Properties {
		schema.Properties[name] = portable(property, slices.Contains(schema.Required, name))
	}
	if nullable && mayBeNull {
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{schema, {Type: "null"}}}
	}
	return schema
}

func resultSchema(data *jsonschema.Schema) *jsonschema.Schema {
	data.Required = nil // a refusal has no data of its own
	data.Properties["running"] = &jsonschema.Schema{Type: "boolean", Description: "If true, call wait_for_nelson for the result"}
	data.Properties["notices"] = &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}}
	data.Properties["user_feedback"] = &jsonschema.Schema{
		Type: "array", Items: schemaOf[struct{}](),
		Description: "Notes that the user wrote on a figure in the viewer",
	}
	schema := schemaOf[envelope]()
	schema.Properties["data"] = data
	return schema
}
