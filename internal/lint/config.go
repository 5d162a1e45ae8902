package lint

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"nelson-mcp/internal/workspace"
)

const (
	configName = "nelson-lint.json"
	// maxConfigFiles bounds what "extends" pulls in, and so ends any cycle.
	maxConfigFiles = 32
	// never is the failOn that no finding reaches.
	never = "never"
)

type config struct {
	maxLineLength, maxFileLines, maxFunctionLines int
	complexityWarning, complexityError            int

	levels           map[string]Level
	include, exclude patterns
	failOn           Level
}

func defaultConfig() *config {
	return &config{
		maxLineLength: 120, maxFileLines: 900, maxFunctionLines: 150, complexityWarning: 10, complexityError: 50,
		levels: map[string]Level{}, failOn: Info,
	}
}

func (c *config) level(r *rule) Level {
	if level, ok := c.levels[r.id]; ok {
		return level
	}
	return r.level
}

func (c *config) fails(d Diagnostic) bool {
	return c.failOn != never && slices.Index(levels, d.Severity) >= slices.Index(levels, c.failOn)
}

func (c *config) keeps(path string, isFolder bool) bool {
	return !c.exclude.match(path) && (isFolder || len(c.include.globs) == 0 || c.include.match(path))
}

// patterns are globs relative to the folder of the file that lists them.
type patterns struct {
	folder string
	globs  []string
}

func newPatterns(folder string, list []string) (patterns, error) {
	p := patterns{folder: folder}
	for _, text := range list {
		glob := strings.TrimSuffix(strings.ReplaceAll(text, `\`, "/"), "/")
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob // a bare name matches at any depth
		}
		glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
		if !doublestar.ValidatePattern(glob) {
			return p, fmt.Errorf("%q is not a valid pattern", text)
		}
		p.globs = append(p.globs, glob, glob+"/**")
	}
	return p, nil
}

func (p patterns) match(path string) bool {
	if len(p.globs) == 0 {
		return false
	}
	rel := workspace.Relative(p.folder, path)
	if filepath.IsAbs(rel) {
		rel = filepath.Base(path)
	}
	return slices.ContainsFunc(p.globs, func(glob string) bool { return doublestar.MatchUnvalidated(glob, rel) })
}

type configFile struct {
	Schema  string   `json:"$schema"`
	Version int      `json:"version"`
	Extends pathList `json:"extends"`
	Files   struct {
		Include []string `json:"include"`
		Exclude []string `json:"exclude"`
	} `json:"files"`
	Rules map[string]ruleSettings `json:"rules"`
	CI    struct {
		FailOn Level `json:"failOn"`
	} `json:"ci"`
}

type ruleSettings struct {
	Level   Level           `json:"level"`
	Options json.RawMessage `json:"options"`
}

// pathList is one path or a list of them.
type pathList []string

func (l *pathList) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*l = make(pathList, 1)
		return json.Unmarshal(data, &(*l)[0])
	}
	return json.Unmarshal(data, (*[]string)(l))
}

func loadConfig(tree workspace.Tree, path string) (*config, error) {
	l := loader{tree: tree, config: defaultConfig()}
	return l.config, l.load(path)
}

type loader struct {
	tree   workspace.Tree
	config *config
	files  int
}

func (l *loader) load(path string) error {
	if l.files++; l.files > maxConfigFiles {
		return fmt.Errorf(`%s: "extends" goes round in a circle, or through more than %d files`, path, maxConfigFiles)
	}
	var file configFile
	if err := workspace.ReadJSON(l.tree, path, &file, workspace.RefuseUnknown); err != nil {
		return err
	}
	if file.Version != 2 {
		return fmt.Errorf(`%s: it must hold "version": 2`, path)
	}
	for _, base := range file.Extends {
		if base = filepath.FromSlash(strings.ReplaceAll(base, `\`, "/")); !filepath.IsAbs(base) {
			base = filepath.Join(filepath.Dir(path), base)
		}
		if err := l.load(base); errors.Is(err, workspace.ErrNotExist) || errors.Is(err, workspace.ErrLeavesTree) {
			return fmt.Errorf("%s extends %w", path, err)
		} else if err != nil {
			return err
		}
	}
	if err := l.config.apply(&file, filepath.Dir(path)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (c *config) apply(file *configFile, folder string) (err error) {
	if file.Files.Include != nil {
		if c.include, err = newPatterns(folder, file.Files.Include); err != nil {
			return err
		}
	}
	if file.Files.Exclude != nil {
		if c.exclude, err = newPatterns(folder, file.Files.Exclude); err != nil {
			return err
		}
	}
	switch failOn := file.CI.FailOn; failOn {
	case "":
	case Info, Warning, Error, never:
		c.failOn = failOn
	default:
		return fmt.Errorf(`"ci.failOn" must be info, warning, error or never, not %q`, failOn)
	}
	for _, id := range slices.Sorted(maps.Keys(file.Rules)) {
		if err := c.applyRule(id, file.Rules[id]); err != nil {
			return fmt.Errorf("rule %q: %w", id, err)
		}
	}
	return nil
}

// nelsonID matches every rule of Nelson 2.0's linter, so that its config files work here.
var nelsonID = regexp.MustCompile(`^NLS00(0[1-9]|[12][0-9]|3[0-8])$`)

func (c *config) applyRule(id string, settings ruleSettings) error {
	ours := slices.ContainsFunc(allRules, func(r *rule) bool { return r.id == id })
	if !ours && !nelsonID.MatchString(id) {
		return fmt.Errorf("there is no such rule; the IDs run from NLS0001 to NLS0038 and from NMC0001 to %s", allRules[len(allRules)-1].id)
	}
	if settings.Level != "" {
		if !slices.Contains(levels, settings.Level) {
			return fmt.Errorf(`"level" must be allow, info, warning or error, not %q`, settings.Level)
		}
		c.levels[id] = settings.Level
	}
	if !ours || settings.Options == nil {
		return nil
	}
	var values map[string]int
	if err := json.Unmarshal(settings.Options, &values); err != nil {
		return errors.New(`"options" must be an object of whole numbers`)
	}
	known := c.optionsOf(id)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch {
		case known == nil:
			return errors.New("it has no options")
		case known[name] == nil:
			return fmt.Errorf("it has no option %q; its options are %q", name, slices.Sorted(maps.Keys(known)))
		case values[name] < 1:
			return fmt.Errorf("%q must be at least 1", name)
		}
		*known[name] = values[name]
	}
	return nil
}

func (c *config) optionsOf(id string) map[string]*int {
	switch id {
	case longLine.id:
		return map[string]*int{"maxLineLength": &c.maxLineLength}
	case longFile.id:
		return map[string]*int{"maxFileLines": &c.maxFileLines}
	case longFunction.id:
		return map[string]*int{"maxFunctionLines": &c.maxFunctionLines}
	case complexity.id:
		return map[string]*int{"warning": &c.complexityWarning, "error": &c.complexityError}
	}
	return nil
}
