package mcp

import (
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestReplyWithin(t *testing.T) {
	for name, limit := range map[string]time.Duration{
		"codex-mcp-client": 300 * time.Second, "claude-ai": time.Minute, "opencode": time.Minute, "gemini-cli-mcp-client": 10 * time.Minute,
	} {
		client := &sdk.Implementation{Name: name}
		if got := replyWithin(nil, client); got >= limit || got < limit*3/4 {
			t.Errorf("%s gives up after %v, and gets its reply within %v", name, limit, got)
		}
		if got := replyWithin(new(time.Duration(0)), client); got != 0 {
			t.Errorf("the flag does not turn it off for %s: %v", name, got)
		}
	}
	for _, client := range []*sdk.Implementation{nil, {Name: "my-script"}} {
		if got := replyWithin(nil, client); got != 0 {
			t.Errorf("the client %v gets a limit of %v", client, got)
		}
	}
}
