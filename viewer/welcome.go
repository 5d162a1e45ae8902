package viewer

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// welcome stands in for the stage until there is a figure.
type welcome struct {
	u    *ui
	root *fyne.Container

	title       *label
	intro, more *paragraph
	commands    []connectCommand
	demo, open  *chip
	demoRuns    bool
}

type connectCommand struct {
	client *label
	plate  *box
	text   *paragraph
	copy   *chip
}

func newWelcome(u *ui) *welcome {
	program := programName()
	w := &welcome{
		u: u, title: newLabel("", font{20, titleFont.style}, inkColor), intro: newParagraph("", bodyFont, mutedColor),
		more: newParagraph("For other clients, see nelson-mcp install --help. To review PNGs without an agent, drop a file or a folder here.", proseFont, mutedColor),
	}
	w.demo = u.newChip(playGlyph, "", "Draw a few figures, as an agent would", w.runDemo)
	w.open = u.newChip(folderGlyph, "", "Show the PNGs of a folder, and keep watching it", u.chooseFolder).with(chipLook{text: "Watch a folder…", color: inkColor})
	parts := []fyne.CanvasObject{w.title, w.intro.Container, w.more.Container, w.demo, w.open}
	for _, client := range [][2]string{{"CODEX", "codex"}, {"CLAUDE CODE", "claude-code"}} {
		command := program + " install " + client[1]
		c := connectCommand{
			client: newLabel(client[0], headingFont, mutedColor), plate: newBox(theme.ColorNameInputBackground, 6).outlined(lineColor, 1),
			text: newParagraph(command, codeFont, inkColor), copy: u.newChip(copyGlyph, "", "Copy the command", func() { u.copyText("command", command) }),
		}
		w.commands, parts = append(w.commands, c), append(parts, c.client, c.plate, c.text.Container, c.copy)
	}
	w.root = arranged(fyne.Size{}, w.arrange, parts...)
	return w
}

// programName is how a shell finds this program.
func programName() string {
	path, err := os.Executable()
	if _, lookErr := exec.LookPath(commandName); err != nil || lookErr == nil {
		return commandName
	}
	switch {
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	case strings.ContainsAny(path, " \t\n'\"\\$`&|;<>()*?[]{}#~!"):
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return path
}

func (w *welcome) arrange(size fyne.Size) {
	width := min(size.Width-4*inset, 580)
	x := (size.Width - width) / 2
	height := w.arrangeAt(x, 0, width)
	w.arrangeAt(x, max(float32(int((size.Height-height)*0.45)), inset), width)
}

func (w *welcome) arrangeAt(x, top, width float32) (height float32) {
	place(w.title, x, top, width, 30)
	y := top + 34
	y += w.intro.placeAt(x, y, width) + 18
	for _, c := range w.commands {
		place(c.client, x, y, width, 16)
		y += 20
		plate := c.text.placeAt(x+inset, y+9, placeChips(x+width-5, y+4, chipHeight, c.copy)-x-inset) + 18
		place(c.plate, x, y, width, plate)
		y += plate + 12
	}
	y += w.more.placeAt(x, y, width) + 18
	place(w.demo, x, y, w.demo.width()+8, 32)
	place(w.open, x+w.demo.width()+18, y, w.open.width()+8, 32)
	return y + 32 - top
}

func (w *welcome) refresh() {
	if !w.root.Visible() {
		return
	}
	if live := w.u.gallery.LiveSessions(); len(live) > 0 {
		w.title.setText("Waiting for a figure")
		w.intro.text = live[0].Name() + " is connected, with " + live[0].EngineName() + ". Ask it for a plot. To connect another agent:"
	} else {
		w.title.setText("No figures yet")
		w.intro.text = "Connect an agent with one of these commands, then ask it for a plot. Its figures appear here as they are drawn, with the code that made them."
	}
	if w.demoRuns {
		w.demo.with(chipLook{text: "Running the demo…", active: true})
	} else {
		w.demo.with(chipLook{text: "Run the demo", filled: true})
	}
	rearrange(w.root)
}

func (w *welcome) runDemo() {
	if w.demoRuns {
		return
	}
	w.demoRuns = true
	w.u.refresh()
	w.u.inBackground("", "The demo failed", func() error {
		defer w.u.post(func() {
			w.demoRuns = false
			w.u.refresh()
		})
		program, err := os.Executable()
		if err != nil {
			return err
		}
		demo := exec.Command(program, "demo")
		demo.SysProcAttr = withoutConsole
		_, err = demo.Output()
		if exit := (*exec.ExitError)(nil); errors.As(err, &exit) && len(exit.Stderr) > 0 {
			const longest = 600
			said := strings.TrimSpace(string(exit.Stderr))
			return errors.New(strings.ToValidUTF8(said[max(len(said)-longest, 0):], ""))
		}
		return err
	})
}
