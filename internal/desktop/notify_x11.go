//go:build !windows && !darwin

package desktop

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	notifications = "org.freedesktop.Notifications"
	// notifyTimeout leaves the bus time to start the service.
	notifyTimeout = 20 * time.Second
)

var escapeMarkup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Notify shows a desktop notification from an app. Its texts are plain.
func Notify(app, title, body string) error {
	ctx, cancel := context.WithTimeout(context.Background(), notifyTimeout)
	defer cancel() // This also closes the connection.

	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err == nil {
		err = bus.Auth(nil)
	}
	if err == nil {
		err = bus.Hello()
	}
	if err != nil {
		return fmt.Errorf("connecting to the session bus: %w", err)
	}
	service := bus.Object(notifications, "/org/freedesktop/Notifications")
	var capabilities []string
	if err := service.CallWithContext(ctx, notifications+".GetCapabilities", 0).Store(&capabilities); err != nil {
		return err
	}
	if slices.Contains(capabilities, "body-markup") {
		body = escapeMarkup.Replace(body)
	}
	const replacesNone, noIcon, usualTime = uint32(0), "", int32(-1)
	return service.CallWithContext(ctx, notifications+".Notify", 0,
		app, replacesNone, noIcon, title, body, []string{}, map[string]dbus.Variant{}, usualTime).Err
}
