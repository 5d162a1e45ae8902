package desktop

import (
	"fmt"

	"golang.org/x/sys/windows"
)

// SystemName returns the operating system and its version, for people to read.
func SystemName() string {
	version := windows.RtlGetVersion()
	return fmt.Sprintf("Windows %d.%d, build %d", version.MajorVersion, version.MinorVersion, version.BuildNumber)
}
