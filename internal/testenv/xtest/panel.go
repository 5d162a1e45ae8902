package xtest

import (
	"bufio"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/godbus/dbus/v5"
)

const watcherName = "org.kde.StatusNotifierWatcher"

// panelLayout is one bar along the top of the screen, with nothing on it but a tray.
const panelLayout = `<channel name="xfce4-panel" version="1.0">
<property name="configver" type="int" value="2"/>
<property name="panels" type="array"><value type="int" value="1"/>
<property name="panel-1" type="empty">
<property name="position" type="string" value="p=6;x=0;y=0"/>
<property name="position-locked" type="bool" value="true"/>
<property name="length" type="uint" value="100"/>
<property name="size" type="uint" value="28"/>
<property name="plugin-ids" type="array"><value type="int" value="1"/></property>
</property></property>
<property name="plugins" type="empty"><property name="plugin-1" type="string" value="systray"/></property>
</channel>`

// TrayIcon is where a Panel draws its first icon.
var TrayIcon = image.Rect(0, 0, 28, 28)

// Panel is xfce4-panel with a tray, on a session bus of its own.
type Panel struct {
	// Bus is the value for DBUS_SESSION_BUS_ADDRESS.
	Bus     string
	Process *os.Process

	d    *Display
	conn *dbus.Conn
}

// StartPanel skips the test where the panel is not installed.
func (d *Display) StartPanel() *Panel {
	d.t.Helper()
	need(d.t, "xfce4-panel", "dbus-daemon")
	home := d.t.TempDir()
	settings := filepath.Join(home, "xfce4", "xfconf", "xfce-perchannel-xml")
	d.must(os.MkdirAll(settings, 0o700))
	d.must(os.WriteFile(filepath.Join(settings, "xfce4-panel.xml"), []byte(panelLayout), 0o600))
	env := append(d.Env(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "NO_AT_BRIDGE=1", "GIO_USE_VFS=local")

	daemon := exec.Command("dbus-daemon", "--session", "--nofork", "--print-address")
	daemon.Env = env
	announcement, err := daemon.StdoutPipe()
	d.must(err)
	d.Run(daemon)
	address, err := bufio.NewReader(announcement).ReadString('\n')
	d.must(err)
	p := &Panel{Bus: strings.TrimSpace(address), d: d}
	p.conn, err = dbus.Connect(p.Bus)
	d.must(err)
	d.t.Cleanup(func() { _ = p.conn.Close() })

	panel := exec.Command("xfce4-panel", "--disable-wm-check", "--sm-client-disable")
	panel.Env = append(env, "DBUS_SESSION_BUS_ADDRESS="+p.Bus)
	d.Run(panel)
	p.Process = panel.Process
	d.Until("the tray", func() bool {
		_, err := p.items()
		return err == nil
	})
	return p
}

func (p *Panel) items() (items []string, err error) {
	err = p.conn.Object(watcherName, "/StatusNotifierWatcher").StoreProperty(watcherName+".RegisteredStatusNotifierItems", &items)
	return items, err
}

// menuEntry is a node of the dbusmenu protocol.
type menuEntry struct {
	ID         int32
	Properties map[string]dbus.Variant
	Children   []dbus.Variant
}

// Choose waits for the tray item's menu to have an entry with some text in it, and activates that.
func (p *Panel) Choose(text string) {
	p.d.t.Helper()
	p.d.Until("the tray's menu to offer "+text, func() bool {
		items, _ := p.items()
		if len(items) == 0 {
			return false
		}
		owner, _, _ := strings.Cut(items[0], "/")
		menu := p.conn.Object(owner, "/StatusNotifierItem/menu")
		var revision uint32
		var root menuEntry
		if menu.Call("com.canonical.dbusmenu.GetLayout", 0, int32(0), int32(-1), []string{}).Store(&revision, &root) != nil {
			return false
		}
		for _, child := range root.Children {
			var entry menuEntry
			p.d.must(child.Store(&entry))
			if label, _ := entry.Properties["label"].Value().(string); strings.Contains(label, text) {
				// A program that quits at once gives no answer.
				menu.Call("com.canonical.dbusmenu.Event", 0, entry.ID, "clicked", dbus.MakeVariant(""), uint32(0))
				return true
			}
		}
		return false
	})
}
