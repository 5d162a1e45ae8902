package mcp_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/assets"
	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

var (
	guidelineNames = []string{"nelson-coding", "nelson-testing", "nelson-plotting", "nelson-modules"}

	fencedCode   = regexp.MustCompile("(?s)```matlab\n(?:% file: (\\S+)\n)?(.*?)```")
	inlineCode   = regexp.MustCompile("`([^`]+)`")
	exampleTable = regexp.MustCompile(`(?m)^\| (Fails|Misleads|Without fftw) \| Write \|( Gives)?.*\n\|---.*\n((?:\|.*\n)+)`)
	// A list of names runs from its lead-in to the end of the sentence.
	missingNames = regexp.MustCompile("(?:Also missing[^:]*:|among them)((?:[\\s,and]*`[^`]+`)+)")
	presentNames = regexp.MustCompile("Also there:((?:[\\s,]*`[^`]+`)+)")
)

func codeSpans(markdown string) (spans []string) {
	for _, match := range inlineCode.FindAllStringSubmatch(markdown, -1) {
		spans = append(spans, match[1])
	}
	return spans
}

// TestGuidelineExamples runs each block of code in the guidelines on Nelson. One
// that starts with "% file:" is saved under that name instead. It then checks
// each row of the tables of examples.
func TestGuidelineExamples(t *testing.T) {
	testenv.Nelson(t)
	t.Parallel()
	testenv.Long(t)
	for option, edition := range editions {
		testGuidelineExamples(t, option, edition)
	}
}

// editions are by the option that selects them.
var editions = map[string]assets.Edition{plainNelson: assets.Plain, "--compat=true": assets.WithLayer}

func libraryOf(t *testing.T, edition assets.Edition) *library.Library {
	t.Helper()
	installed := library.Open(testenv.Nelson(t).Root)
	if edition == assets.Plain {
		return installed
	}
	return compat.For(testenv.Nelson(t), installed).Extend(installed)
}

func testGuidelineExamples(t *testing.T, option string, edition assets.Edition) {
	for _, name := range guidelineNames {
		t.Run(name+option, func(t *testing.T) {
			t.Parallel()
			functions := libraryOf(t, edition)
			e := examples{t: t, agent: newAgent(t, library.Nelson, option), tool: evaluate, advice: functions.Advice()}
			if name == "nelson-plotting" {
				e.tool = plot
			}
			e.user.Write(t, "a.csv", "a;b\n1;2\n3;4\n")
			e.user.Write(t, "days.csv", "date,city,temp\n2024-03-01,a,3\n2024-03-02,b,4\n2024-03-25,a,8\n")
			hasFFT := functions.Has("fft")
			text := edition.Guideline(name)
			blocks := fencedCode.FindAllStringSubmatch(text, -1)
			if len(blocks) == 0 || len(blocks)*2 != strings.Count(text, "```") {
				t.Fatalf("found %d examples, which is not all", len(blocks))
			}
			for _, block := range blocks {
				file, example := block[1], block[2]
				if file == "" {
					e.works("clear\n" + example)
					continue
				}
				e.user.Write(t, file, example)
				if strings.HasPrefix(file, "test_") {
					e.Must("run_nelson_test_file", testenv.Args{"target": file})
				}
			}
			for _, table := range exampleTable.FindAllStringSubmatch(text, -1) {
				for row := range strings.Lines(table[3]) {
					cells := strings.Split(row, " | ")
					if table[1] == "Without fftw" && hasFFT {
						cells[0] = ""
					}
					e.checkRow(cells, table[1] != "Misleads", table[2] != "")
				}
			}
		})
	}
}

// examples runs the code of one guideline.
type examples struct {
	agent
	t      *testing.T
	tool   string
	advice *library.Advice
}

// works runs code that has to succeed, with no warning about its figure.
func (e examples) works(example string) testenv.Result {
	result := e.Call(e.tool, code(example))
	if !result.Success {
		e.t.Errorf("%s\n%s%s", example, result.Output, result.Error)
	}
	for _, drawn := range result.Data.Figures {
		// A line of NaN is how a bar gets its entry in a legend.
		// Where the sample data happen to lie is no fault of the advice.
		faulty := slices.ContainsFunc(drawn.Warnings, func(w figure.Warning) bool { return w.Code != "legend-over-data" })
		if faulty && !strings.Contains(example, "plot(NaN, NaN") {
			e.t.Errorf("%s\n%+v", example, drawn.Warnings)
		}
	}
	return result
}

// checkRow runs a row. What stands under "Write" must work, and end in the value
// under "Gives". What stands under "Fails" must fail, and where it is advice
// for hints, get it. What stands under "Misleads" must run,
// and give another value or another picture.
func (e examples) checkRow(cells []string, fails, gives bool) {
	given := "clear; x = [4 1 3 1 5]; A = [3 1; 1 2];\n"
	if strings.Contains(cells[1], "T.") {
		given += "T = readtable('days.csv');\n"
	}
	if fails && e.tool == plot {
		given += "plot(x);\n"
	}
	var assertion string
	if gives {
		assertion = fmt.Sprintf("\ngot = ans; want = %s; assert_isequal(size(got), size(want));\n"+
			"if ~isequaln(got, want), assert_isapprox(got, want, 1e-12); end", codeSpans(cells[2])[0])
	}
	write := codeSpans(cells[1])[0]
	right := e.works(given + write + assertion)
	for _, wrong := range codeSpans(cells[0]) {
		result := e.Call(e.tool, code(given+wrong))
		switch {
		case result.Success == fails:
			e.t.Errorf("%s is in the wrong table: %s", wrong, result.Text)
		case fails:
			if e.isHinted(wrong) && strings.Count(result.Error, "write `"+write+"`") != 1 {
				e.t.Errorf("%s does not get its row as a hint: %s", wrong, result.Error)
			}
		case gives && e.Call(e.tool, code(given+wrong+assertion)).Success, !gives && slices.EqualFunc(result.Images, right.Images, bytes.Equal):
			e.t.Errorf("%s is said to mislead, and does not", wrong)
		}
	}
}

func (e examples) isHinted(example string) bool {
	name, _, _ := strings.Cut(example, "(")
	// The linter has its own words for print, which may be Python's.
	return e.advice.Lacks(name) && name != "print" ||
		slices.ContainsFunc(e.advice.Refusals, func(r library.Refusal) bool { return slices.Contains(r.Examples, example) })
}

func TestHelpOnAMissingFunctionGivesItsReplacement(t *testing.T) {
	a := newNelsonAgent(t, plainNelson)
	a.Refused("get_nelson_help", testenv.Args{"symbol": "histogram"}, "symbol not found", "write `hist(x, 4)`")
	a.Refused("get_nelson_function_info", testenv.Args{"symbol": "containers.Map"}, "symbol not found", "dictionary(")
	a.Refused("get_nelson_help", testenv.Args{"symbol": "datetick"}, `"datetick". In place of`)
}

func TestTextsNameFunctionsTruly(t *testing.T) {
	for _, edition := range editions {
		testTextsNameFunctionsTruly(t, edition)
	}
}

func testTextsNameFunctionsTruly(t *testing.T, edition assets.Edition) {
	installed := libraryOf(t, edition)
	text := edition.Instructions("nelson")
	for _, name := range guidelineNames {
		text += edition.Guideline(name)
	}
	for lists, exist := range map[*regexp.Regexp]bool{missingNames: false, presentNames: true} {
		matches := lists.FindAllStringSubmatch(text, -1)
		if len(matches) == 0 {
			t.Errorf("no list matches %s", lists)
		}
		for _, list := range matches {
			for _, name := range codeSpans(list[1]) {
				if (installed.Has(name) || installed.DisabledModule(name) != "") != exist {
					t.Errorf("%s is listed wrongly in%s", name, list[1])
				}
			}
		}
	}
}

func TestTextsNameRealToolsAndResources(t *testing.T) {
	session := newAgent(t, testenv.AnyEngine(t).Kind)
	var offered []string
	text := assets.WithLayer.Instructions("nelson") + assets.Instructions("nelson") + assets.Instructions("octave") + assets.Instructions("")
	for tool, err := range session.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		offered = append(offered, tool.Name)
	}
	for resource, err := range session.Resources(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		offered, text = append(offered, resource.URI), text+assets.Guideline(resource.Name)+assets.WithLayer.Guideline(resource.Name)
	}
	for prompt, err := range session.Prompts(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		text += assets.Prompt(prompt.Name)
	}
	for _, name := range regexp.MustCompile(`guidelines://[\w-]+|\w+_(?:nelson|viewer)\w*`).FindAllString(text, -1) {
		if !slices.Contains(offered, name) {
			t.Errorf("the texts mention %s, which the server does not offer", name)
		}
	}
}

func TestInstructionsNameTheEngine(t *testing.T) {
	for engine, want := range map[string]string{"nelson": "runs code in Nelson", "octave": "GNU Octave, not Nelson", "": "no engine is installed"} {
		// They cost the model context in every conversation.
		for _, edition := range editions {
			if got := edition.Instructions(engine); !strings.Contains(got, want) || len(got) > 2000 {
				t.Errorf("Instructions(%q) should hold %q, and be short:\n%s", engine, want, got)
			}
		}
	}
}
