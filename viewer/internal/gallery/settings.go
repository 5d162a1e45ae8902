package gallery

import (
	"fmt"

	"nelson-mcp/internal/journal"
)

// Appearance is the choice of colours.
type Appearance string

// The appearances.
const (
	SystemAppearance Appearance = "system"
	LightAppearance  Appearance = "light"
	DarkAppearance   Appearance = "dark"
)

// Settings is what the viewer remembers from one run to the next.
type Settings struct {
	journal.Versioned
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// FigureShare is the figure's part of the width, DetailShare the details' part of the side panel.
	FigureShare float64    `json:"figure_share"`
	DetailShare float64    `json:"detail_share"`
	HideSide    bool       `json:"hide_side_panel"`
	HideStrip   bool       `json:"hide_filmstrip"`
	OnTop       bool       `json:"always_on_top"`
	Silent      bool       `json:"no_notifications,omitempty"`
	Appearance  Appearance `json:"appearance"`
	HistoryMB   int        `json:"history_mb"`
	Folders     []string   `json:"folders"`
}

func defaultSettings() Settings {
	return Settings{
		Versioned: journal.Current, Width: 1180, Height: 760, FigureShare: 0.68, DetailShare: 0.5,
		Appearance: SystemAppearance, HistoryMB: journal.DefaultHistoryMB,
	}
}

func (g *Gallery) loadStored() {
	g.settings = defaultSettings()
	path := g.state.SettingsPath()
	g.settingsErr = journal.ReadStored(path, &g.settings)
	if g.settingsErr == nil {
		if err := journal.CheckHistoryMB(g.settings.HistoryMB); err != nil {
			g.settingsErr = fmt.Errorf("%s: %w", path, err)
		}
	}
	if g.settingsErr != nil {
		g.settings = defaultSettings()
		g.report("Settings are not saved, and old history is not removed: " + g.settingsErr.Error())
	}

	if g.marks, g.marksErr = g.state.ReadMarks(); g.marksErr != nil {
		g.report("Pins are not saved, and old history is not removed: " + g.marksErr.Error())
	}
}

// Settings returns the settings in force.
func (g *Gallery) Settings() Settings { return g.settings }

// Configure changes the settings and stores them. A file that could not be read is left alone.
func (g *Gallery) Configure(change func(*Settings)) {
	change(&g.settings)
	if g.settingsErr != nil {
		return
	}
	if err := journal.WriteStored(g.state.SettingsPath(), g.settings); err != nil {
		g.report("The settings could not be saved: " + err.Error())
	}
}

// SetHistoryMB changes the cap on the history, and applies it.
func (g *Gallery) SetHistoryMB(megabytes int) error {
	if err := journal.CheckHistoryMB(megabytes); err != nil {
		return err
	}
	g.Configure(func(s *Settings) { s.HistoryMB = megabytes })
	g.trim()
	return nil
}

func (g *Gallery) saveMarks() {
	if g.marksErr != nil {
		return
	}
	if err := g.state.SaveMarks(g.marks); err != nil {
		g.report("Pins and deletions could not be saved: " + err.Error())
	}
}
