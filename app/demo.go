package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/assets"
)

type demoCommand struct {
	engineFlags
}

func (c *demoCommand) Run(v version) error {
	ctx := context.Background()
	folder, err := c.makeFolder()
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	root := filepath.Join(folder, "examples") // the name that the viewer shows
	if err := os.Mkdir(root, 0o700); err != nil {
		return err
	}
	agent, err := c.connect(ctx, "demo", v, "--nelson-display-mode=gui", "--workspace-root="+root)
	if err != nil {
		return err
	}
	defer func() { _ = agent.Close() }()

	workspace, err := agent.call(ctx, "get_nelson_workspace", nil)
	if err != nil {
		return err
	}
	engine, _, _ := strings.Cut(workspace.Output, "\n")
	fmt.Println(engine)
	for _, code := range assets.DemoPlots() {
		plot, err := agent.call(ctx, "create_nelson_plot", map[string]string{"code": code})
		if err != nil {
			return err
		}
		fmt.Println(plot.Image)
	}
	return nil
}
