// Bare is the least of Fyne windows, against which the viewer's idle cost is measured.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Bare")
	window.SetContent(widget.NewLabel("Idle"))
	window.Resize(fyne.NewSize(1180, 760))
	window.ShowAndRun()
}
