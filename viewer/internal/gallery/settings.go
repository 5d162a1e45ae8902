package gallery

import "fmt"

const (
	settingsFile = "settings.json"
	marksFile    = "marks.json"

	defaultHistoryMB = 2000
	// MinHistoryMB and MaxHistoryMB bound Settings.HistoryMB.
	MinHistoryMB = 10
	MaxHistoryMB = 10_000_000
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
	versioned
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// FigureShare is the figure's part of the width, DetailShare the details' part of the side panel.
	FigureShare float64    `json:"figure_share"`
	DetailShare float64    `json:"detail_share"`
	HideSide    bool       `json:"hide_side_panel"`
	HideStrip   bool       `json:"hide_filmstrip"`
	OnTop       bool       `json:"always_on_top"`
	Appearance  Appearance `json:"appearance"`
	HistoryMB   int        `json:"history_mb"`
	Folders     []string   `json:"folders"`
}

func defaultSettings() Settings {
	return Settings{
		versioned: current, Width: 1180, Height: 760, FigureShare: 0.68, DetailShare: 0.5,
		Appearance: SystemAppearance, HistoryMB: defaultHistoryMB,
	}
}

// marks are the user's decisions about figures, by Figure.key.
type marks struct {
	versioned
	Pinned  map[string]bool `json:"pinned"`
	Deleted map[string]bool `json:"deleted"`
	// Notes gives the figure that each note is about, by the note's ID.
	Notes map[string]string `json:"notes"`
}

func (g *Gallery) loadStored() {
	g.settings = defaultSettings()
	path := viewerFile(g.state, settingsFile)
	g.settingsErr = readStored(path, &g.settings)
	if g.settingsErr == nil {
		if err := checkHistoryMB(g.settings.HistoryMB); err != nil {
			g.settingsErr = fmt.Errorf("%s: %w", path, err)
		}
	}
	if g.settingsErr != nil {
		g.settings = defaultSettings()
		g.report("Settings are not saved, and old history is not removed: " + g.settingsErr.Error())
	}

	g.marks = marks{versioned: current}
	if g.marksErr = readStored(viewerFile(g.state, marksFile), &g.marks); g.marksErr != nil {
		g.report("Pins are not saved, and old history is not removed: " + g.marksErr.Error())
	}
	g.marks.Pinned, g.marks.Deleted, g.marks.Notes = orEmpty(g.marks.Pinned), orEmpty(g.marks.Deleted), orEmpty(g.marks.Notes)
}

func orEmpty[V bool | string](m map[string]V) map[string]V {
	if m == nil {
		return map[string]V{}
	}
	return m
}

// Settings returns the settings in force.
func (g *Gallery) Settings() Settings { return g.settings }

// Configure changes the settings and stores them. A file that could not be read is left alone.
func (g *Gallery) Configure(change func(*Settings)) {
	change(&g.settings)
	if g.settingsErr != nil {
		return
	}
	if err := writeStored(viewerFile(g.state, settingsFile), g.settings); err != nil {
		g.report("The settings could not be saved: " + err.Error())
	}
}

// SetHistoryMB changes the cap on the history, and applies it.
func (g *Gallery) SetHistoryMB(megabytes int) error {
	if err := checkHistoryMB(megabytes); err != nil {
		return err
	}
	g.Configure(func(s *Settings) { s.HistoryMB = megabytes })
	g.trim()
	return nil
}

func checkHistoryMB(megabytes int) error {
	if megabytes < MinHistoryMB || megabytes > MaxHistoryMB {
		return fmt.Errorf("the history limit must be from %d to %d MB", MinHistoryMB, MaxHistoryMB)
	}
	return nil
}

func (g *Gallery) saveMarks() {
	if g.marksErr != nil {
		return
	}
	if err := writeStored(viewerFile(g.state, marksFile), g.marks); err != nil {
		g.report("Pins and deletions could not be saved: " + err.Error())
	}
}
