//go:build !windows && !darwin

package desktop

import (
	"context"

	"github.com/godbus/dbus/v5"
)

// HasTray reports whether the session bus has a host for tray icons. Without
// one, a window that hides in the tray could not be brought back.
func HasTray() bool {
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel() // This also closes the connection.

	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil || bus.Auth(nil) != nil || bus.Hello() != nil {
		return false
	}
	var hosted bool
	err = bus.BusObject().
		CallWithContext(ctx, "org.freedesktop.DBus.NameHasOwner", 0, "org.kde.StatusNotifierWatcher").
		Store(&hosted)
	return err == nil && hosted
}
