package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/sandbox"
)

// skipIdentifier marks the error that Nelson's skip_testsuite raises.
const skipIdentifier = "Nelson:tests_manager:testsuite_skipped"

const maxFilesNamed = 20

var (
	moduleName = regexp.MustCompile(`^[A-Za-z]\w*$`)
	// Only test_run knows what tags such as <--CHECK REF--> ask for, and it takes only files named so.
	testTag       = regexp.MustCompile(`(?m)^\s*%\s*<--[A-Z][A-Z -]*-->`)
	testRunAllows = regexp.MustCompile(`^(test|bug)_\w+\.m$`)
)

type testInput struct {
	Target string `json:"target" jsonschema:"A .m file of any name inside the workspace root, or the name of a Nelson module"`
}

type testData struct {
	Target  string       `json:"target"`
	Tests   int          `json:"tests"`
	Passed  int          `json:"passed"`
	Failed  int          `json:"failed"`
	Skipped int          `json:"skipped"`
	Compat  compat.Usage `json:"compat,omitzero"`
}

func (s *server) addTestTool() {
	addTool(s, tool[testInput, testData]{
		name: "run_nelson_test_file", title: "Run tests",
		description: "Run a test file, or all the tests of a Nelson module, in a fresh interpreter that leaves your variables alone. " +
			"A test file is a script that passes if it raises no error.",
		effect: executes, usesEngine: true, run: runTests,
	})
}

func runTests(ctx context.Context, c *call, in testInput) (reply[testData], error) {
	s := c.server
	named := moduleName.MatchString(in.Target)
	if named && (s.missingEngine != nil || s.hasModule(in.Target)) {
		return c.testRun(ctx, in.Target, s.root.Dir())
	}
	if folder, info, err := c.resolve(in.Target); err == nil && info.IsDir() {
		return reply[testData]{}, c.refuseFolder(in.Target, folder)
	}
	switch {
	case named && s.installation.Kind == library.Octave:
		return reply[testData]{}, fmt.Errorf("%s expects a .m file: modules are Nelson's, and the engine is GNU Octave", c.tool)
	case named:
		return reply[testData]{}, fmt.Errorf("%s expects a .m file or a module, and Nelson has no module %q. detect_nelson_modules lists them", c.tool, in.Target)
	}
	source, err := c.readScript(in.Target)
	if err != nil {
		return reply[testData]{}, err
	}
	path := source.Path
	if s.installation.Kind == library.Nelson && testRunAllows.MatchString(filepath.Base(path)) && testTag.MatchString(source.Text) {
		answer, err := c.testRun(ctx, filepath.ToSlash(path), filepath.Dir(path))
		if err == nil {
			c.noticeUnmended([]string{path})
		}
		return answer, err
	}
	return c.testScript(ctx, source)
}

func (s *server) hasModule(name string) bool {
	_, err := os.Stat(filepath.Join(s.installation.Root, "modules", name, "etc"))
	return err == nil && s.installation.Kind == library.Nelson
}

// refuseFolder names the files to pass in place of a folder.
func (c *call) refuseFolder(target, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), ".m") {
			files = append(files, filepath.Join(target, entry.Name()))
		}
	}
	refusal := fmt.Sprintf("%s expects a .m file, and %q is a folder", c.tool, target)
	if len(files) == 0 {
		return fmt.Errorf("%s with none directly in it. Pass the path of a test file", refusal)
	}
	if len(files) > maxFilesNamed {
		files = append(files[:maxFilesNamed], fmt.Sprintf("and %d more", len(files)-maxFilesNamed))
	}
	return fmt.Errorf("%s. Pass its test files one at a time; it holds %s", refusal, strings.Join(files, ", "))
}

// startApart returns an engine for this call alone, which the caller closes.
func (c *call) startApart(folder string, layer *compat.Layer, policy sandbox.Policy) *engine.Engine {
	c.start("", true)
	return engine.New(engine.Options{Installation: c.server.installation, Folder: folder, Library: c.server.library, Layer: layer, Sandbox: policy, Log: c.server.Log})
}

// testScript runs one file as one test.
func (c *call) testScript(ctx context.Context, source engine.Source) (reply[testData], error) {
	// The test may call functions of the project's top folder, as well as its neighbours.
	source.Libraries = []string{c.server.root.Dir()}
	apart := c.startApart(filepath.Dir(source.Path), c.server.layer, c.server.sandbox)
	defer apart.Close()
	result, output, cut, err := c.runIn(ctx, apart, engine.Request{Source: source})
	answer := reply[testData]{output: output, outputCut: cut}
	answer.data = &testData{Target: source.Path, Tests: 1, Compat: result.Compat}
	failure, raised := errors.AsType[*engine.Failure](err)
	switch {
	case err == nil:
		answer.data.Passed = 1
		c.noticeMisreadings(source, result.Loaded)
	case raised && failure.Identifier == skipIdentifier:
		answer.data.Skipped, err = 1, nil
		answer.output += "Skipped: " + failure.Message + "\n"
	default:
		answer.data.Failed = 1
		if raised {
			err = withHints(err, c.server.hintsFrom(ctx, apart, source, failure))
		}
	}
	return answer, err
}

// testRun hands a module or a file to Nelson's own runner, which raises nothing when a test fails.
func (c *call) testRun(ctx context.Context, target, folder string) (reply[testData], error) {
	scratch, err := c.server.installation.MakeScratch()
	if err != nil {
		return reply[testData]{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	report := filepath.Join(scratch, "report.json")
	code := fmt.Sprintf("test_run(%s, %s);", interp.Literal(target), interp.Literal(filepath.ToSlash(report)))
	apart := c.startApart(folder, nil, c.server.sandbox.WithScratch(scratch)) // it starts a plain Nelson for each test
	defer apart.Close()
	_, output, cut, err := c.runIn(ctx, apart, engine.Request{Source: engine.Snippet(code)})
	answer := reply[testData]{output: output, outputCut: cut}
	if err != nil {
		return answer, err
	}
	var counts struct{ Tests, Passed, Errors, Disabled int }
	data, err := os.ReadFile(report)
	if err == nil {
		err = json.Unmarshal(data, &counts)
	}
	if err != nil {
		return answer, fmt.Errorf("test_run left no report: %w", err)
	}
	answer.data = &testData{Target: target, Tests: counts.Tests, Passed: counts.Passed, Failed: counts.Errors, Skipped: counts.Disabled}
	if counts.Errors > 0 {
		err = fmt.Errorf("%d of %d tests failed; the output says which", counts.Errors, counts.Tests)
		if filepath.IsAbs(target) {
			err = withHints(err, c.server.hintsFrom(ctx, apart, engine.Source{}, &engine.Failure{File: filepath.FromSlash(target), Message: output}))
		}
	}
	return answer, err
}
