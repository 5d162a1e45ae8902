//go:build unix

package desktop

import (
	"os"
	"regexp"

	"golang.org/x/sys/unix"
)

var distributionName = regexp.MustCompile(`(?m)^PRETTY_NAME="?([^"\n]+)`)

// SystemName returns the operating system and its version, for people to read.
func SystemName() string {
	var kernel unix.Utsname
	_ = unix.Uname(&kernel) // it fails only for a bad address
	name := unix.ByteSliceToString(kernel.Sysname[:]) + " " + unix.ByteSliceToString(kernel.Release[:])
	release, _ := os.ReadFile("/etc/os-release") // macOS has none
	if match := distributionName.FindSubmatch(release); match != nil {
		return string(match[1]) + ", " + name
	}
	return name
}
