package lint

import (
	"net/url"
	"path/filepath"
	"strings"
)

// These types are the part of SARIF 2.1.0 that a report uses.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name  string      `json:"name"`
				Rules []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		Name             string    `json:"name"`
		ShortDescription sarifText `json:"shortDescription"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
		Fixes     []sarifFix      `json:"fixes,omitempty"`
	}
	sarifLocation struct {
		PhysicalLocation sarifPlace `json:"physicalLocation"`
	}
	sarifPlace struct {
		ArtifactLocation sarifArtifact `json:"artifactLocation"`
		Region           Range         `json:"region"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifFix struct {
		Description     sarifText     `json:"description"`
		ArtifactChanges []sarifChange `json:"artifactChanges"`
	}
	sarifChange struct {
		ArtifactLocation sarifArtifact      `json:"artifactLocation"`
		Replacements     []sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		DeletedRegion   Range     `json:"deletedRegion"`
		InsertedContent sarifText `json:"insertedContent"`
	}
)

func newSarifLog(diagnostics []Diagnostic) sarifLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver.Name = "nelson-mcp"
	run.Tool.Driver.Rules = []sarifRule{}
	cited := map[string]bool{}
	for _, d := range diagnostics {
		run.Results = append(run.Results, newSarifResult(d))
		cited[d.ID] = true
	}
	for _, r := range allRules {
		if cited[r.id] {
			run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{r.id, r.name, sarifText{r.doc}})
		}
	}
	return sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}

func newSarifResult(d Diagnostic) sarifResult {
	file := sarifArtifact{fileURI(d.File)}
	result := sarifResult{
		RuleID: d.ID, Level: string(d.Severity), Message: sarifText{d.Message},
		Locations: []sarifLocation{{sarifPlace{file, d.Range}}},
	}
	if d.Severity == Info {
		result.Level = "note"
	}
	for _, f := range d.Fixes {
		change := sarifChange{ArtifactLocation: file}
		for _, e := range f.Edits {
			change.Replacements = append(change.Replacements, sarifReplacement{e.Range, sarifText{e.ReplacementText}})
		}
		result.Fixes = append(result.Fixes, sarifFix{sarifText{f.Title}, []sarifChange{change}})
	}
	return result
}

func fileURI(path string) string {
	u := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		u.Scheme, u.Path = "file", "/"+strings.TrimPrefix(u.Path, "/")
	}
	return u.String()
}
