package lint

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/workspace"
)

// Fixed is a file that mends were written into, or should have been.
type Fixed struct {
	File          string
	Before, After string
	Mends         []string
	// Helpers are the functions of the compatibility layer that the mends have brought in.
	Helpers []string
	// Err says why the file was left alone.
	Err error
}

// String sums up the change in a line.
func (f Fixed) String() string {
	text := fmt.Sprintf("fixed: %s (%s)", f.File, strings.Join(f.Mends, ", "))
	if len(f.Helpers) > 0 {
		text += "; it now needs " + strings.Join(f.Helpers, ", ") + " of the compatibility layer, which the server supplies and plain Nelson lacks"
	}
	return text
}

// fixFile writes the mends that lint would report, and no other byte. It returns nil if there is nothing to say.
func fixFile(tree workspace.Tree, path string, env Environment, c *config) *Fixed {
	if env.Major >= 2 {
		return nil
	}
	data, err := tree.Read(path)
	var text string
	if err == nil {
		text, err = syntax.Decode(data)
	}
	p := newPass(path, text, env, c)
	if err == nil {
		err = p.matlab().Err()
	}
	fixed := &Fixed{File: path, Before: string(data)}
	if err == nil {
		p.findSilencers()
		fixed.After, fixed.Mends = compat.Fix(text, p.setting(), p.wouldReport)
		if fixed.After == text {
			return nil
		}
		had := compat.HelpersIn(text)
		fixed.Helpers = slices.DeleteFunc(compat.HelpersIn(fixed.After), func(name string) bool { return slices.Contains(had, name) })
		if bytes.HasPrefix(data, []byte(syntax.ByteOrderMark)) {
			fixed.After = syntax.ByteOrderMark + fixed.After
		}
		err = tree.Replace(path, data, []byte(fixed.After))
	}
	if err != nil {
		fixed.Err = fmt.Errorf("%s was left alone: %w", path, err)
	}
	return fixed
}

func (p *pass) wouldReport(m compat.Mender, line int) bool {
	p.rule = allRules[slices.IndexFunc(allRules, func(r *rule) bool { return r.id == m.Rule })]
	return p.config.level(p.rule) != Allow && !p.isSilenced(line)
}
