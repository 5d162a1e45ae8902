package mcp

import (
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// knownClients holds, by the start of a client's name, a little under the time after which it gives up on a call.
var knownClients = map[string]time.Duration{
	"codex":          280 * time.Second,
	"claude-ai":      50 * time.Second, // Claude Desktop; some versions wait 240 s
	"claude-desktop": 50 * time.Second,
	"opencode":       50 * time.Second,
	"gemini-cli":     9 * time.Minute,
	"claude-code":    9 * time.Minute, // it waits for hours, but --call-timeout by default does not
}

// replyWithin returns the time in which a client must have its reply, or 0 for no limit.
// An unknown client may be a script that expects every result whole.
func replyWithin(option *time.Duration, client *sdk.Implementation) time.Duration {
	if option != nil {
		return *option
	}
	for prefix, limit := range knownClients {
		if isNamed(client, prefix) {
			return limit
		}
	}
	return 0
}

// cancelsEveryCall reports whether a client cancels even the calls whose replies it has read.
func cancelsEveryCall(client *sdk.Implementation) bool { return isNamed(client, "opencode") }

func isNamed(client *sdk.Implementation, prefix string) bool {
	return client != nil && strings.HasPrefix(strings.ToLower(client.Name), prefix)
}
