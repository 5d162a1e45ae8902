package compat

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"nelson-mcp/assets"
	"nelson-mcp/internal/library"
)

// UsageRecorder is the function by which a corrected builtin says that it did
// more than hand a call on. It says so once, until its persistent variable is cleared.
const UsageRecorder = "compat_used"

// correctedRelease starts the versions whose functions are known to need the corrections.
const correctedRelease = "1.17."

// Layer is what one installation of Nelson gets. A nil Layer gives nothing.
type Layer struct {
	mends   bool
	content func() content
}

// content is by the files' targets.
type content struct {
	files map[string]File
	texts map[string]string
}

// For returns the layer for an installation, or nil if that is not Nelson. Its
// library is not read before the layer is used.
func For(installation library.Installation, installed *library.Library) *Layer {
	if installation.Kind != library.Nelson {
		return nil
	}
	version, provides := installation.Version(), installed.Provides
	return &Layer{mends: strings.HasPrefix(version, "1."), content: sync.OnceValue(func() content {
		c := content{files: map[string]File{}, texts: map[string]string{}}
		files, _ := Files(assets.Compat()) // embedded files can always be read
		for _, file := range files {
			switch {
			case file.Role == Corrected && !strings.HasPrefix(version, correctedRelease):
			case file.Role == Supplied && file.Class == "" && provides(file.Name):
			case file.Role == Supplied && file.Class != "" && !strings.HasPrefix(version, "1.") && provides(file.Class):
			default:
				text, _ := fs.ReadFile(assets.Compat(), file.Path)
				c.files[file.Target()], c.texts[file.Target()] = file, string(text)
			}
		}
		return c
	})}
}

// Mends reports whether code must go through [Mend].
func (l *Layer) Mends() bool { return l != nil && l.mends }

// Corrects reports whether the layer has the corrected functions, on which its graphics are built.
func (l *Layer) Corrects() bool {
	return l != nil && l.content().files["@graphics_object/set.m"].Name != ""
}

// DrawsWith reports whether name is one of the layer's own helpers for graphics.
func (l *Layer) DrawsWith(name string) bool {
	if l == nil {
		return false
	}
	file := l.content().files[name+".m"]
	return file.Role == Internal && strings.HasPrefix(file.Subject, "graphics")
}

// Edition returns the edition of the guidelines and instructions that is true with this layer.
func (l *Layer) Edition() assets.Edition {
	if l == nil {
		return assets.Plain
	}
	return assets.WithLayer
}

// Extend returns an installation's library with the functions that the layer offers to users.
func (l *Layer) Extend(installed *library.Library) *library.Library {
	if l == nil {
		return installed
	}
	return installed.With(func() (additions []library.Addition) {
		c := l.content()
		for _, target := range slices.Sorted(maps.Keys(c.files)) {
			if file := c.files[target]; file.Role != Internal {
				method := file.Class != "" && file.Class != file.Name
				additions = append(additions, library.Addition{Name: userName(file.Name), Path: file.Path, Source: c.texts[target], Method: method})
			}
		}
		return additions
	})
}

// Texts returns a new map of the layer's files, by their targets.
func (l *Layer) Texts() map[string]string {
	if l == nil {
		return map[string]string{}
	}
	return maps.Clone(l.content().texts)
}

// Has reports whether the layer has a function or a class of this name.
func (l *Layer) Has(name string) bool {
	if l == nil {
		return false
	}
	files := l.content().files
	return files[name+".m"].Name != "" || files["@"+name+"/"+name+".m"].Name != ""
}

// Usage is what a call relied on that plain Nelson does not have.
type Usage struct {
	Supplied  []string `json:"supplied,omitempty"`
	Corrected []string `json:"corrected,omitempty"`
	Mends     []string `json:"mends,omitempty"`
}

// Usage sums up a call from the targets that it loaded, the names that it gave
// to [UsageRecorder], and its mends.
func (l *Layer) Usage(loaded, recorded, mends []string) Usage {
	usage := Usage{Corrected: slices.Clone(recorded), Mends: mends}
	for _, target := range loaded {
		if l == nil {
			break
		}
		switch file := l.content().files[target]; {
		case file.Role == Supplied && l.Has(file.Class):
			usage.Supplied = append(usage.Supplied, userName(file.Class))
		case file.Role == Supplied:
			usage.Supplied = append(usage.Supplied, file.Name)
		case file.Role == Corrected && !l.wrapsBuiltin(target):
			usage.Corrected = append(usage.Corrected, file.Name)
		}
	}
	usage.Supplied = slices.Compact(slices.Sorted(slices.Values(usage.Supplied)))
	usage.Corrected = slices.Compact(slices.Sorted(slices.Values(usage.Corrected)))
	return usage
}

// wrapsBuiltin reports whether a corrected function hands calls on to Nelson's own, so that to be loaded is not yet to be relied on.
func (l *Layer) wrapsBuiltin(target string) bool {
	c := l.content()
	return strings.Contains(c.texts[target], "builtin('"+c.files[target].Name+"'") ||
		strings.Contains(c.texts[target], "builtin('"+strings.TrimSuffix(target, ".m")+"'")
}

// MayStayLoaded reports whether a file neither hides a function of the user's nor shows in [Layer.Usage] by being in Nelson's memory.
func (l *Layer) MayStayLoaded(target string) bool {
	if l == nil {
		return false
	}
	file := l.content().files[target]
	if file.Role == Corrected {
		return (file.Class != "" || strings.HasPrefix(file.Name, "_")) && l.wrapsBuiltin(target)
	}
	return file.Role == Internal && file.Name != UsageRecorder
}

// userName gives the one class that Nelson cannot have under MATLAB's name as code spells it.
func userName(name string) string {
	return strings.Replace(name, "containers_Map", "containers.Map", 1)
}
