package app

import (
	"os"
	"strings"

	"nelson-mcp/internal/desktop/hush"
)

// By now Fyne, which this package imports, has been initialised.
func init() { hush.End() }

// joinDisplay puts the variables of the user's desktop in our own environment.
func joinDisplay() error {
	display, err := findDisplay()
	if err != nil {
		return err
	}
	for _, variable := range display {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}
