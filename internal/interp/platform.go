package interp

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"nelson-mcp/internal/library"
)

// environment returns the variables with which an interpreter draws and shows nothing.
func environment(options Options) []string {
	installation := options.Installation
	if installation.Kind == library.Octave {
		env := []string{"DISPLAY="}
		// Conda's Octave finds none of its functions unless its environment was activated.
		if installation.Root != "" && os.Getenv("OCTAVE_HOME") == "" {
			env = append(env, "OCTAVE_HOME="+filepath.Join(installation.Root, "..", "..", ".."))
		}
		return env
	}
	env := []string{fmt.Sprintf("QT_SCALE_FACTOR=%.12g", options.Scale)}
	if installation.HasOnlyCocoa() {
		// Without the second it would get an icon in the Dock, and take the keyboard.
		return append(env, "QT_QPA_PLATFORM=cocoa", "QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM=1")
	}
	if runtime.GOOS == "windows" && os.Getenv("QT_QPA_FONTDIR") == "" {
		env = append(env, "QT_QPA_FONTDIR="+gatherFonts(filepath.Join(os.Getenv("SystemRoot"), "Fonts"), filepath.Join(options.Scratch, "fonts")))
	}
	// nelson-adv-cli would abort where there is no display, and open windows where there is one.
	return append(env, "QT_QPA_PLATFORM=offscreen")
}

// gatherFonts returns a folder of fonts for offscreen Qt, which reads no others on Windows.
// For Nelson's Helvetica, Qt takes the family that is first by name. Among all the
// system's that may be a decorative one, so a few are copied, of which Arial is the first.
func gatherFonts(system, own string) string {
	fonts := os.DirFS(system)
	for _, pattern := range []string{"arial.ttf", "arial[bi][di].ttf", "ariali.ttf", "cour*.ttf", "times*.ttf", "seguisym.ttf"} {
		names, _ := fs.Glob(fonts, pattern) // the patterns are well formed
		for _, name := range names {
			data, err := fs.ReadFile(fonts, name)
			if err != nil || os.MkdirAll(own, 0o700) != nil || os.WriteFile(filepath.Join(own, name), data, 0o600) != nil {
				return system
			}
		}
	}
	if _, err := os.Stat(filepath.Join(own, "arial.ttf")); err != nil {
		return system
	}
	return own
}

// startOnCocoa starts a Nelson that can draw only in real windows. It shows even a figure whose
// Visible is off, so a style sheet makes them all transparent. Qt multiplies our scale by that
// of the screen, which is not known before the start, and is most often a Retina's.
func startOnCocoa(ctx context.Context, options Options) (*Process, error) {
	const hide = "lookandfeel('stylesheet', 'QMainWindow, QDialog { qproperty-windowOpacity: 0; }'); clear('ans');"
	wanted := options.Scale
	options.Scale /= 2
	for again := false; ; again = true {
		p, err := start(ctx, options)
		if err != nil {
			return nil, err
		}
		var thousandths int
		if _, err = p.Ask(ctx, hide); err == nil {
			thousandths, err = p.Count(ctx, "round(1000 * get(figure(), 'DevicePixelRatio'))")
		}
		if err == nil {
			_, err = p.Ask(ctx, "close('all');")
		}
		got := float64(thousandths) / 1000
		if err == nil && (again || math.Abs(got-wanted) < 0.01) {
			return p, nil
		}
		p.Stop()
		if err != nil {
			return nil, fmt.Errorf("%s cannot open a figure: %v. It needs a user who is logged in at the screen", options.Installation.Executable, err) //nolint:errorlint // it must not pass for a LostError
		}
		options.Scale = wanted / max(1, math.Round(got/options.Scale))
	}
}

// allowInterruptsOnWindows lets Nelson 1.x outlive its second Ctrl+C, or else sees that it gets none.
func (p *Process) allowInterruptsOnWindows(ctx context.Context, installation library.Installation) {
	if installation.Kind != library.Nelson || !strings.HasPrefix(installation.Version(), "1.") {
		return
	}
	// In 32 bits the two kinds of handler are called differently.
	p.oneInterrupt = strings.EqualFold(filepath.Base(filepath.Dir(installation.Executable)), "win32")
	if system := filepath.Join(os.Getenv("SystemRoot"), "System32"); !p.oneInterrupt {
		p.keepInterruptHandler(ctx, filepath.Join(system, "ucrtbase.dll"), filepath.Join(system, "kernel32.dll"))
	}
}

// keepInterruptHandler has Nelson move its handler of SIGINT from Microsoft's C runtime, which
// forgets it after one use, to the console, which does not. The runtime is told to ignore the
// signal, and so no longer ends the process. It needs Nelson's optional module dynamic_link.
func (p *Process) keepInterruptHandler(ctx context.Context, cRuntime, kernel string) {
	const sigint, ignore = 2, 1
	_, err := p.Ask(ctx, fmt.Sprintf("c = dlopen(%s); k = dlopen(%s); "+
		"swap = dlsym(c, 'signal', 'libpointer', {'int32', 'int32'}); add = dlsym(k, 'SetConsoleCtrlHandler', 'int32', {'uint8Ptr', 'int32'}); "+
		"handler = dlcall(swap, int32(%d), int32(%d)); assert(~isNull(handler)); handler.setdatatype('uint8Ptr'); handler.reshape(1, 1); "+
		"assert(dlcall(add, handler, int32(1)) ~= 0); delete(handler); delete(swap); delete(add); dlclose(c); dlclose(k);", PathLiteral(cRuntime), PathLiteral(kernel), sigint, ignore))
	p.oneInterrupt = err != nil
	_, _ = p.Ask(ctx, "clear();") // it fails only if the process has ended, which the next line shows
}
