package mcp

import (
	"cmp"
	"context"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/assets"
)

// A promptArgument is optional; fallback stands in the text when it is left out.
type promptArgument struct{ name, description, fallback string }

func (s *server) addPrompts() {
	s.addPrompt("nelson-code-review", "Review Nelson code", "Lint, read and try Nelson code, and report its faults.",
		promptArgument{"task", "What to review, and what to look for", "review the .m files in the workspace"})
	s.addPrompt("nelson-test-author", "Write Nelson tests", "Write tests for Nelson code, and run them.",
		promptArgument{"module", "The module or folder under test", "the code in the workspace"},
		promptArgument{"task", "What the tests should cover", "cover the functions that have no test"})
	s.addPrompt("nelson-plot-agent", "Plot in Nelson", "Draw a figure, check it, and improve it.",
		promptArgument{"task", "What the figure should show", "ask the user what to plot"})
}

func (s *server) addPrompt(name, title, description string, arguments ...promptArgument) {
	prompt := &sdk.Prompt{Name: name, Title: title, Description: description}
	for _, argument := range arguments {
		prompt.Arguments = append(prompt.Arguments, &sdk.PromptArgument{Name: argument.name, Description: argument.description})
	}
	s.sdk.AddPrompt(prompt, func(_ context.Context, request *sdk.GetPromptRequest) (*sdk.GetPromptResult, error) {
		var replacements []string
		for _, argument := range arguments {
			value := cmp.Or(strings.TrimSpace(request.Params.Arguments[argument.name]), argument.fallback)
			replacements = append(replacements, "{{"+argument.name+"}}", value)
		}
		text := strings.NewReplacer(replacements...).Replace(assets.Prompt(name))
		return &sdk.GetPromptResult{
			Description: description,
			Messages:    []*sdk.PromptMessage{{Role: "user", Content: &sdk.TextContent{Text: text}}},
		}, nil
	})
}
