//go:build unix

package install

import (
	"html"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// StartAtLogin plans to have the desktop run command when the user logs in.
func StartAtLogin(command []string) (Change, error) {
	doc, err := readLoginItem()
	if err != nil {
		return Change{}, err
	}
	text := desktopEntry(command)
	if runtime.GOOS == "darwin" {
		text = launchAgent(command)
	}
	change := Change{Place: doc.path, Preview: text}
	if text != doc.text {
		change.apply = func() (string, error) { return "", doc.write(text) }
	}
	return change, nil
}

// DoNotStartAtLogin plans to undo StartAtLogin.
func DoNotStartAtLogin() (Change, error) {
	doc, err := readLoginItem()
	change := Change{Place: doc.path}
	if doc.text != "" {
		change.apply = func() (string, error) { return "", os.Remove(doc.path) }
	}
	return change, err
}

func readLoginItem() (document, error) {
	folder, name := os.UserConfigDir, "autostart/nelson-mcp.desktop"
	if runtime.GOOS == "darwin" {
		folder, name = os.UserHomeDir, "Library/LaunchAgents/nelson-mcp.plist"
	}
	dir, err := folder()
	if err != nil {
		return document{}, err
	}
	return readDocument(filepath.Join(dir, name))
}

// An argument in Exec is unescaped twice: as a string value, then as a quoted word.
var execEscaper = strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", `$`, `\\$`, `%`, `%%`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func desktopEntry(command []string) string {
	words := make([]string, len(command))
	for i, word := range command {
		words[i] = `"` + execEscaper.Replace(word) + `"`
	}
	return `[Desktop Entry]
Type=Application
Name=Nelson MCP
Icon=nelson-mcp
Exec=` + strings.Join(words, " ") + "\n"
}

func launchAgent(command []string) string {
	var words strings.Builder
	for _, word := range command {
		words.WriteString("<string>" + html.EscapeString(word) + "</string>")
	}
	return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>nelson-mcp</string>
  <key>ProgramArguments</key><array>` + words.String() + `</array>
  <key>RunAtLoad</key><true/>
  <key>LimitLoadToSessionType</key><string>Aqua</string>
</dict>
</plist>
`
}
