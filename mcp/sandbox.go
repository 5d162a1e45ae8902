package mcp

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/sandbox"
	"nelson-mcp/internal/workspace"
)

// chooseSandbox returns the policy that the options ask for, or why it cannot be enforced.
func (s *server) chooseSandbox() (sandbox.Policy, error) {
	if s.Options.Sandbox != config.WorkspaceSandbox {
		return sandbox.Policy{}, nil
	}
	root := s.root.Dir()
	temporary, _ := filepath.EvalSymlinks(os.TempDir()) // without one, no engine starts
	err := sandbox.Available()
	switch {
	case err != nil:
	case s.installation.IsSnap():
		err = errors.New("Nelson's snap cannot start under Landlock; use another build of Nelson") //nolint:staticcheck // it is a name
	case workspace.Contains(root, s.installation.Root):
		err = fmt.Errorf("the workspace root %s holds the engine's installation; name your project with --workspace-root", root)
	case workspace.Contains(root, temporary):
		err = fmt.Errorf("the workspace root %s holds the temporary folder, where code could redirect what the server writes; "+
			"name a smaller one with --workspace-root, or set TMPDIR", root)
	}
	if err != nil {
		return sandbox.Policy{}, fmt.Errorf("--sandbox=workspace cannot be enforced: %w", err)
	}
	return sandbox.Policy{Workspace: root}, nil
}

// refusedWrite matches what the engines say when they cannot write, which seldom names the cause.
var refusedWrite = regexp.MustCompile(`(?i)permission denied|not permitted|error using diary|open file failed|` +
	`(?:cannot|can't|could not|unable to|impossible to) (?:open|save|write|create|connect)`)

// explainRefusal names the sandbox where it may be why code failed, or why a command that it ran did.
func (c *call) explainRefusal(output string, failure error) error {
	policy := c.server.sandbox
	if !policy.On() {
		return failure
	}
	rule := fmt.Sprintf("The sandbox (--sandbox=workspace) lets code write only in %s and in tempdir(), and refuses TCP.", policy.Workspace)
	if failure != nil && refusedWrite.MatchString(failure.Error()) {
		return fmt.Errorf("%w\n%s", failure, rule)
	}
	if refusedWrite.MatchString(output) {
		c.notice(rule)
	}
	return failure
}
