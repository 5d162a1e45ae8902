package viewer

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/export"
	"nelson-mcp/internal/truncate"
)

// previewBytes bounds the text that the dialog lays out.
const previewBytes = 16 << 10

// scriptExport is the part of the Export dialog for a script.
type scriptExport struct {
	d        *exportDialog
	form     *fyne.Container
	fromData *widget.Check
	verify   *widget.Button
	text     *widget.Label
	preview  *container.Scroll
	script   *export.Script // nil until it is made, and while a job has it
}

func newScriptExport(d *exportDialog) *scriptExport {
	s := &scriptExport{d: d, text: widget.NewLabelWithStyle("", fyne.TextAlignLeading, fyne.TextStyle{Monospace: true})}
	s.fromData = widget.NewCheck("From the stored data, not the code", func(bool) { d.changed() })
	s.verify = widget.NewButton("", s.replay)
	s.form, s.preview = container.NewVBox(s.fromData, s.verify), container.NewScroll(s.text)
	return s
}

func (s *scriptExport) show(shown bool) {
	setVisible(s.form, shown)
	setVisible(s.preview, shown)
}

func (s *scriptExport) forget() {
	s.script = nil
	s.verify.SetText("Run it, and compare")
	s.verify.Disable()
}

func (s *scriptExport) request() export.ScriptRequest {
	return export.ScriptRequest{
		Figure: s.d.figure.Path, Name: strings.TrimSpace(s.d.name.Text), FromData: s.fromData.Checked, Installation: s.d.u.figures.explorer.Nelson(),
	}
}

func (s *scriptExport) compose() exportJob {
	request := s.request()
	s.text.SetText("")
	return func(context.Context) (func(), error) {
		script, err := export.NewScript(request)
		return func() {
			s.keep(script)
			status, importance := "It has not been run.", widget.MediumImportance
			if len(script.Reads) > 0 {
				status += "\nIt needs " + strings.Join(script.Reads, ", ") + "."
			}
			if len(script.Risks) > 0 {
				status, importance = status+"\n"+strings.Join(script.Risks, "\n"), widget.WarningImportance
				s.verify.SetText("Run it all the same, and compare")
			}
			s.d.say(status, importance)
		}, err
	}
}

func (s *scriptExport) keep(script *export.Script) {
	s.script = script
	text, _ := truncate.Text(script.Text, previewBytes)
	s.text.SetText(text)
	s.verify.Enable()
}

// replay is the user's yes to the risks, which are on the screen.
func (s *scriptExport) replay() {
	script := s.script
	s.script = nil
	s.verify.Disable()
	s.d.run("Running it in a fresh engine…", func(ctx context.Context) (func(), error) {
		verdict, err := script.Verify(ctx, export.Replay{AllowRisks: true})
		return func() {
			s.keep(script)
			switch {
			case err != nil:
				s.d.say(sentence(err), widget.DangerImportance)
			case verdict.Verified:
				s.d.say(verdict.Text, widget.SuccessImportance)
			case script.HasFallback():
				s.d.say(verdict.Text+"\nA script can be made from the stored data instead.", widget.WarningImportance)
			default:
				s.d.say(verdict.Text, widget.WarningImportance)
			}
		}, nil
	})
}

// save reads the form, and returns the work.
func (s *scriptExport) save(target export.Target) func() error {
	script, request := s.script, s.request()
	return func() (err error) {
		if script == nil {
			if script, err = export.NewScript(request); err != nil {
				return err
			}
		}
		return script.Save(target)
	}
}
