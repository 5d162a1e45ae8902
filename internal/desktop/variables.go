package desktop

// SessionVariables are the environment variables that tie a program to a Linux
// desktop session.
var SessionVariables = []string{
	"DISPLAY",
	"XAUTHORITY",
	"WAYLAND_DISPLAY",
	"DBUS_SESSION_BUS_ADDRESS",
	"XDG_RUNTIME_DIR",
	"XDG_CURRENT_DESKTOP",
}
