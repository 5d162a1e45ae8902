//go:build !windows && !darwin

package desktop

import (
	"testing"

	"github.com/godbus/dbus/v5"
)

// notifier stands in for a desktop's notification service.
type notifier struct {
	capabilities []string
	shown        chan [3]string
}

func (n notifier) GetCapabilities() ([]string, *dbus.Error) { return n.capabilities, nil }

func (n notifier) Notify(app string, _ uint32, _, title, body string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
	n.shown <- [3]string{app, title, body}
	return 1, nil
}

func TestNotificationTextStaysText(t *testing.T) {
	service := startBus(t)
	_, err := service.RequestName(notifications, 0)
	must(t, err)
	const code = "if a<b && c>d"
	for capability, want := range map[string]string{"body": code, "body-markup": "if a&lt;b &amp;&amp; c&gt;d"} {
		n := notifier{[]string{capability}, make(chan [3]string, 1)}
		must(t, service.Export(n, "/org/freedesktop/Notifications", notifications))
		must(t, Notify("App", "Finished", code))
		if got := <-n.shown; got != [3]string{"App", "Finished", want} {
			t.Errorf("with %s the service got %q", capability, got)
		}
	}
}
