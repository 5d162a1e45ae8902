package assets

import _ "embed"

//go:generate sh icons/render

// The icons are PNG because trays do not decode SVG.
var (
	// Icon is the application's icon.
	//go:embed icons/app.png
	Icon []byte

	// IconIdle is the tray icon while no call runs.
	//go:embed icons/tray-idle.png
	IconIdle []byte

	// IconBusy is the tray icon while a call runs.
	//go:embed icons/tray-busy.png
	IconBusy []byte

	// IconFailed is the tray icon after a call has failed.
	//go:embed icons/tray-failed.png
	IconFailed []byte
)
