package app

import (
	"os"
	"strings"
)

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
