package viewer

import (
	"runtime"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

// command is a menu item with its key. One table makes both, so that they cannot disagree.
type command struct {
	label    string
	key      fyne.KeyName
	modifier fyne.KeyModifier
	action   func()
	checked  func() bool

	item *fyne.MenuItem
}

const (
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | fyne.KeyModifierShift
)

type commandMenu struct {
	title    string
	commands []*command // nil for a separator
}

func (u *ui) menus() []commandMenu {
	g, pane := u.gallery, u.figures
	appearance := func(label string, choice gallery.Appearance) *command {
		return &command{label: label, action: func() { u.setAppearance(choice) }, checked: func() bool { return g.Settings().Appearance == choice }}
	}
	move := func(label string, key fyne.KeyName, right, up float64) *command {
		c := pane.stage.moveCommand(label, key, right, up)
		c.action = u.live.leaveFor(c.action)
		return c
	}
	return []commandMenu{
		{"File", []*command{
			{label: "Open a PNG…", key: fyne.KeyO, modifier: ctrl, action: u.chooseFile},
			{label: "Watch a folder…", key: fyne.KeyO, modifier: ctrlShift, action: u.chooseFolder},
			nil,
			{label: "Save as PNG…", key: fyne.KeyS, modifier: ctrl, action: u.onSelected(u.saveView(journal.PNG))},
			{label: "Save as SVG…", key: fyne.KeyS, modifier: ctrlShift, action: u.onSelected(u.saveView(journal.SVG))},
			{label: "Save as PDF…", key: fyne.KeyP, modifier: ctrl, action: u.onSelected(u.saveView(journal.PDF))},
			{label: "Export for print, or as a script…", key: fyne.KeyE, action: u.onSelected(u.showExport)},
			{label: "Show in folder", key: fyne.KeyR, modifier: ctrl, action: u.onSelected(u.showInFolder)},
			nil,
			{label: "Export the session as a script…", key: fyne.KeyE, modifier: ctrl, action: u.exportScript},
			{label: "Export the session as an HTML report…", key: fyne.KeyE, modifier: ctrlShift, action: u.exportHTML},
			nil,
			{label: "History and folders…", key: fyne.KeyComma, modifier: ctrl, action: u.showHistory},
			{label: "Close the window", key: fyne.KeyW, modifier: ctrl, action: u.hideOrQuit},
			{label: quitLabel, key: fyne.KeyQ, modifier: ctrl, action: u.app.Quit},
		}},
		{"Edit", []*command{
			{label: "Undo delete", key: fyne.KeyZ, modifier: ctrl, action: u.unlessTyping(&fyne.ShortcutUndo{}, u.undo)},
			nil,
			{label: "Copy image", key: fyne.KeyC, modifier: ctrl, action: u.unlessTyping(&fyne.ShortcutCopy{Clipboard: u.app.Clipboard()}, u.onSelected(u.copyImage))},
			{label: "Copy path", key: fyne.KeyC, modifier: ctrlShift, action: u.onSelected(u.copyPath)},
			{label: "Copy code", key: fyne.KeyK, modifier: ctrl, action: u.onSelected(u.copyCode)},
			nil,
			{label: "Find a figure", key: fyne.KeyF, modifier: ctrl, action: pane.find},
			{label: "Find in the log", key: fyne.KeyF, modifier: ctrlShift, action: u.findInLog},
		}},
		{"View", []*command{
			{label: "Zoom in", key: fyne.KeyPlus, action: u.live.leaveFor(pane.stage.zoomIn)},
			{label: "Zoom out", key: fyne.KeyMinus, action: u.live.leaveFor(pane.stage.zoomOut)},
			{label: "Zoom to a box", key: fyne.KeyZ, action: pane.stage.toggleFraming},
			move("Pan or turn left", fyne.KeyLeft, -1, 0),
			move("Pan or turn right", fyne.KeyRight, 1, 0),
			move("Pan or turn up", fyne.KeyUp, 0, 1),
			move("Pan or turn down", fyne.KeyDown, 0, -1),
			{label: "Reset the view", key: fyne.Key0, action: u.live.leaveFor(pane.stage.reset)},
			{label: "Keep this view", key: fyne.KeyK, action: u.onSelected(u.keepView)},
			nil,
			{label: "Enlarge the picture", key: fyne.KeyEqual, modifier: ctrl, action: u.live.leaveFor(func() { pane.stage.magnify(zoomStep, pane.stage.view.Middle()) })},
			{label: "Shrink the picture", key: fyne.KeyMinus, modifier: ctrl, action: u.live.leaveFor(func() { pane.stage.magnify(1/zoomStep, pane.stage.view.Middle()) })},
			{label: "Picture at 100%", key: fyne.Key1, action: u.live.leaveFor(pane.stage.actualSize)},
			nil,
			{label: "All figures", key: fyne.KeyG, action: pane.toggleOverview},
			{label: "Filmstrip", key: fyne.KeyF, action: u.toggleStrip, checked: func() bool { return !g.Settings().HideStrip }},
			{label: "Details and log", key: fyne.KeyL, action: u.toggleSide, checked: func() bool { return !g.Settings().HideSide }},
			{label: "Variables", key: fyne.KeyV, action: u.inspector.toggleVariables},
			{label: "Always on top", key: fyne.KeyT, action: u.toggleOnTop, checked: func() bool { return g.Settings().OnTop }},
			nil,
			appearance("System colours", gallery.SystemAppearance),
			appearance("Light", gallery.LightAppearance),
			appearance("Dark", gallery.DarkAppearance),
		}},
		{"Figure", []*command{
			{label: "Previous", key: fyne.KeyLeft, action: func() { pane.step(-1) }},
			{label: "Next", key: fyne.KeyRight, action: func() { pane.step(1) }},
			{label: "Previous revision", key: fyne.KeyUp, action: func() { pane.stepRow(-1) }},
			{label: "Next revision", key: fyne.KeyDown, action: func() { pane.stepRow(1) }},
			{label: "First", key: fyne.KeyHome, action: func() { pane.step(-len(g.Figures())) }},
			{label: "Newest, and follow", key: fyne.KeyEnd, action: func() { pane.step(len(g.Figures())) }},
			nil,
			{label: "Point something out", key: fyne.KeyN, action: pane.togglePointing},
			{label: "Compare", key: fyne.KeyC, action: pane.toggleCompare},
			{label: "Wipe or side by side", key: fyne.KeyW, action: func() { pane.setWipe(!pane.stage.wipe || pane.other == nil) }},
			nil,
			{label: "Pin or unpin", key: fyne.KeyP, action: u.onSelected(u.togglePin)},
			{label: "Delete", key: fyne.KeyDelete, action: u.onSelected(u.delete)},
		}},
		{"Log", []*command{
			{label: "Stop the running call", key: fyne.KeyPeriod, modifier: ctrl, action: u.stopRunning},
			{label: "Watch it draw, or go back", key: fyne.KeySpace, action: u.live.next},
			{label: "Notify when a long call ends", action: u.toggleNotifications, checked: func() bool { return !g.Settings().Silent }},
			nil,
			{label: "Show the figure's call", key: fyne.KeyJ, action: u.showInLog},
			{label: "Newer call", key: fyne.KeyPageUp, action: func() { u.log.step(-1) }},
			{label: "Older call", key: fyne.KeyPageDown, action: func() { u.log.step(1) }},
			{label: "Failures only, or all", key: fyne.KeyX, action: u.log.toggleFailures},
		}},
		{"Help", []*command{
			{label: "Run the demo", action: pane.welcome.runDemo},
			{label: "About", action: u.showAbout},
		}},
	}
}

const quitLabel = "Quit"

func (u *ui) installCommands() {
	main := fyne.NewMainMenu()
	for _, m := range u.menus() {
		menu := fyne.NewMenu(m.title)
		for _, c := range m.commands {
			if c == nil {
				menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
				continue
			}
			c.item = c.menuItem()
			u.commands, menu.Items = append(u.commands, c), append(menu.Items, c.item)
		}
		main.Items = append(main.Items, menu)
	}
	u.window.SetMainMenu(main)
	// Letters and signs go by what they type, so that they work on every keyboard layout.
	u.window.Canvas().SetOnTypedRune(func(r rune) {
		if r == '=' {
			r = '+'
		}
		u.pressed(fyne.KeyName(unicode.ToUpper(r)))
	})
	u.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if len(event.Name) > 1 {
			u.pressed(event.Name)
		}
	})
}

func (c *command) menuItem() *fyne.MenuItem {
	item := &fyne.MenuItem{Label: c.label, Action: c.action, Checked: c.checked != nil && c.checked(), IsQuit: c.label == quitLabel}
	switch {
	case c.key == "":
	case c.modifier == 0 && runtime.GOOS == "darwin": // its menu bar would take the key from a text field
		item.Label += " (" + keyLabel(c.key) + ")"
	case c.modifier == 0:
		item.Shortcut = &desktop.CustomShortcut{KeyName: fyne.KeyName("    " + keyLabel(c.key) + " ")} // shown only, and as a word, not a symbol
	case c.modifier == ctrl && c.key == fyne.KeyC:
		item.Shortcut = &fyne.ShortcutCopy{}
	case c.modifier == ctrl && c.key == fyne.KeyZ:
		item.Shortcut = &fyne.ShortcutUndo{}
	default:
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.key, Modifier: c.modifier}
	}
	return item
}

func keyLabel(key fyne.KeyName) string {
	switch key {
	case fyne.KeyPageUp:
		return "Page Up"
	case fyne.KeyPageDown:
		return "Page Down"
	}
	return string(key)
}

// pressed handles a key that no text field took.
func (u *ui) pressed(key fyne.KeyName) {
	if u.window.Canvas().Overlays().Top() != nil {
		return
	}
	switch key {
	case fyne.KeyEscape:
		u.figures.escape()
	case fyne.KeyReturn, fyne.KeyEnter:
		u.onSelected(u.figures.pick)()
	case fyne.KeyBackspace:
		if runtime.GOOS == "darwin" { // where it is the key marked "delete"
			key = fyne.KeyDelete
		}
	}
	for _, c := range u.commands {
		if c.key == key && c.modifier == 0 {
			c.action()
		}
	}
}

func (u *ui) refreshMenus() {
	for _, c := range u.commands {
		c.item.Checked = c.checked != nil && c.checked()
	}
	u.window.MainMenu().Refresh()
}

// unlessTyping gives a shortcut back to the text field that has the keyboard, since a menu sees it first.
func (u *ui) unlessTyping(shortcut fyne.Shortcut, action func()) func() {
	return func() {
		if field, typing := u.window.Canvas().Focused().(fyne.Shortcutable); typing {
			field.TypedShortcut(shortcut)
		} else {
			action()
		}
	}
}
