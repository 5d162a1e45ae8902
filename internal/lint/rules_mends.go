package lint

import (
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
)

var menders = compat.Menders()

// mendRules has a rule for each ID that only mends report under.
var mendRules = func() (rules []*rule) {
	for _, m := range menders {
		taken := slices.ContainsFunc(rules, func(r *rule) bool { return r.id == m.Rule })
		if taken || m.Rule == compat.RefusedRule || m.Rule == compat.MisreadRule {
			continue
		}
		rules = append(rules, &rule{id: m.Rule, name: m.Name, level: Warning, doc: m.Doc, check: func(p *pass) {
			for _, f := range p.mendFindings(m.Rule) {
				p.reportMend(f)
			}
		}})
	}
	slices.SortFunc(rules, func(a, b *rule) int { return strings.Compare(a.id, b.id) })
	return rules
}()

func (p *pass) setting() compat.Setting {
	return compat.Setting{IsFunction: func(name string) bool {
		return p.env.Has == nil || p.env.knows(name) || p.functions[name] != nil
	}}
}

func (p *pass) matlab() *compat.Source {
	if p.asMATLAB == nil {
		p.asMATLAB = compat.Read(p.Source, p.setting())
	}
	return p.asMATLAB
}

// mendFindings returns what the mends of a rule find to be wrong. A precaution is no finding.
func (p *pass) mendFindings(id string) (findings []compat.Finding) {
	if p.env.Major >= 2 {
		return nil
	}
	for _, m := range menders {
		if m.Rule == id {
			findings = append(findings, p.matlab().Findings(m)...)
		}
	}
	return slices.DeleteFunc(findings, func(f compat.Finding) bool { return f.Precaution || p.willBeMended && len(f.Edits) > 0 })
}

func (p *pass) reportMend(f compat.Finding) {
	switch {
	case p.full():
	case len(f.Edits) == 0:
		p.report(f, f.Message)
	default:
		p.report(f, f.Message, fix{title: titleOf(f), edits: f.Edits})
	}
}

func titleOf(f compat.Finding) string {
	var written strings.Builder
	for _, edit := range f.Edits {
		written.WriteString(edit.Text + "\n")
	}
	if helpers := compat.HelpersIn(written.String()); helpers != nil {
		return "Mend for Nelson 1.x, with " + strings.Join(helpers, " and ") + " of the compatibility layer"
	}
	if len(f.Edits) == 1 && f.Edits[0].Extent == f.Extent {
		return replaceWith(f.Edits[0].Text).title
	}
	return "Mend for Nelson 1.x"
}
