package app

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"

	"nelson-mcp/app/internal/install"
	"nelson-mcp/internal/library"
)

// ownNelson is the target of install that is the user's own Nelson.
const ownNelson = "nelson"

// changeOwnNelson adds or removes the supplied functions.
func (t installTarget) changeOwnNelson(console *kong.Context, nelsonPath string, add bool) error {
	for _, given := range console.Path {
		if given.Flag != nil && given.Flag.Name != "print" && given.Flag.Name != "nelson-path" {
			return fmt.Errorf("--%s is for a client, and means nothing to %s", given.Flag.Name, ownNelson)
		}
	}
	installation, err := library.Discover(library.Choice(library.Nelson), nelsonPath)
	if err != nil {
		return err
	}
	functions, err := install.FindUserFunctions(context.Background(), installation)
	if err != nil {
		return err
	}
	plan, outcome := functions.Uninstall, "The supplied functions are gone from your own Nelson."
	if add {
		plan, outcome = functions.Install, fmt.Sprintf("The supplied functions are in %s. Restart Nelson to use them.\n"+
			"Code that also needs mends gets them from nelson-mcp lint --fix.", functions.Folder())
	}
	change, err := plan()
	if err != nil {
		return err
	}
	return t.carryOut(console, change, outcome)
}
