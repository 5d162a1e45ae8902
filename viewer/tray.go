package viewer

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/systray"

	"nelson-mcp/assets"
	"nelson-mcp/internal/desktop"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	recentInTray  = 5
	trayTextWidth = 360
	// trayDelay spares the panel a change for every quick call.
	trayDelay = 300 * time.Millisecond
	// trayCheck paces the check that a hidden window still has a tray to come back from.
	trayCheck = 3 * time.Second
)

var trayLooks = map[gallery.Activity]struct {
	icon    fyne.Resource
	tooltip string
}{
	gallery.Idle:   {fyne.NewStaticResource("idle.png", assets.IconIdle), appName},
	gallery.Busy:   {fyne.NewStaticResource("busy.png", assets.IconBusy), appName + ": a call is running"},
	gallery.Failed: {fyne.NewStaticResource("failed.png", assets.IconFailed), appName + ": the last call failed"},
}

type tray struct {
	u        *ui
	host     fynedesktop.App
	menu     *fyne.Menu // one for all time, as Fyne shows the first again once the tray is ready
	activity gallery.Activity
	labels   string // of the menu as it stands, which is rebuilt only when they change
	tooltip  string
	pending  bool
}

func newTray(u *ui) *tray {
	host, ok := u.app.(fynedesktop.App)
	if !ok {
		return nil
	}
	t := &tray{u: u, host: host, menu: fyne.NewMenu(appName)}
	t.refreshMenu()
	host.SetSystemTrayIcon(trayLooks[gallery.Idle].icon)
	systray.SetOnTapped(func() { u.post(u.raise) })
	u.after(trayCheck, t.checkHost)
	return t
}

func (t *tray) checkHost() {
	if t.u.hidden && !desktop.HasTray() {
		t.u.show(true)
	}
	t.u.after(trayCheck, t.checkHost)
}

func (t *tray) refreshSoon() {
	if t.pending {
		return
	}
	t.pending = true
	t.u.after(trayDelay, func() {
		t.pending = false
		t.refreshMenu()
		if activity := t.u.gallery.Activity(); activity != t.activity {
			t.activity = activity
			t.host.SetSystemTrayIcon(trayLooks[activity].icon)
		}
		if tooltip := t.u.trayTooltip(); tooltip != t.tooltip {
			t.tooltip = tooltip
			systray.SetTooltip(tooltip)
		}
	})
}

func (u *ui) trayTooltip() string {
	if calls := u.gallery.Computing(); len(calls) > 0 {
		return appName + ": a call has run for " + formatTimer(time.Since(calls[0].Time))
	}
	return trayLooks[u.gallery.Activity()].tooltip
}

// runningItem tells the time in whole minutes, since each change rebuilds a menu that may be open.
func (u *ui) runningItem(call *gallery.Call) *fyne.MenuItem {
	label := "Running"
	if minutes := int(time.Since(call.Time).Minutes()); minutes > 0 {
		label += fmt.Sprintf(" for %d min", minutes)
	}
	return fyne.NewMenuItem(label+": "+bodyFont.truncate(callTitle(call), trayTextWidth), func() {
		if call.HasFrame() {
			u.live.open(call)
		} else {
			u.log.reveal(call)
		}
		u.raise()
	})
}

func (t *tray) refreshMenu() {
	items := t.u.trayItems()
	var labels strings.Builder
	for _, item := range items {
		fmt.Fprintln(&labels, item.Label, item.Checked)
		item.Label = withoutMnemonics(item.Label)
	}
	if labels.String() != t.labels {
		t.labels, t.menu.Items = labels.String(), items
		t.host.SetSystemTrayMenu(t.menu)
	}
}

// withoutMnemonics doubles the character that a native menu would take as the mark of a key.
func withoutMnemonics(label string) string {
	switch runtime.GOOS {
	case "darwin":
		return label
	case "windows":
		return strings.ReplaceAll(label, "&", "&&")
	}
	return strings.ReplaceAll(label, "_", "__")
}

func (u *ui) trayItems() []*fyne.MenuItem {
	g := u.gallery
	items := []*fyne.MenuItem{fyne.NewMenuItem("Show "+appName, u.raise), fyne.NewMenuItemSeparator()}
	live := g.LiveSessions()
	if len(live) == 0 {
		items = append(items, &fyne.MenuItem{Label: "No agent is connected", Disabled: true})
	}
	for _, s := range live {
		items = append(items, fyne.NewMenuItem(bodyFont.truncate(s.Name(), trayTextWidth)+" · "+s.EngineName(), func() {
			if figures := g.FiguresIn(s); len(figures) > 0 {
				u.figures.pick(figures[len(figures)-1])
			}
			u.raise()
		}))
		for _, call := range g.Computing() {
			if call.Session == s {
				items = append(items, u.runningItem(call))
			}
		}
	}
	for i, f := range g.Recent(recentInTray) {
		if i == 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, fyne.NewMenuItem(formatTime(f.Time)+"  "+bodyFont.truncate(f.Title, trayTextWidth), func() {
			u.figures.pick(f)
			u.raise()
		}))
	}
	return append(items,
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Always on top", Checked: g.Settings().OnTop, Action: u.toggleOnTop},
		&fyne.MenuItem{Label: quitLabel, IsQuit: true, Action: u.app.Quit},
	)
}
