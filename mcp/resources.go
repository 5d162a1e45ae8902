package mcp

import (
	"context"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func (s *server) addResources() {
	s.addGuideline("nelson-coding", "Writing Nelson",
		"How Nelson differs from MATLAB and Octave, and replacements for the functions that it lacks.")
	s.addGuideline("nelson-testing", "Testing in Nelson",
		"Test files, assertions, tags and test_run.")
	s.addGuideline("nelson-plotting", "Plotting in Nelson",
		"Figures that work, and replacements for the plotting functions that Nelson lacks.")
	s.addGuideline("nelson-modules", "Nelson's modules",
		"Finding out what an installation has, and laying out code as a module.")
}

func (s *server) addGuideline(name, title, description string) {
	resource := &sdk.Resource{URI: "guidelines://" + name, Name: name, Title: title, Description: description, MIMEType: "text/markdown"}
	s.sdk.AddResource(resource, func(context.Context, *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
		return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{{Text: s.layer.Edition().Guideline(name)}}}, nil
	})
}
