package mcp_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/assets"
	"nelson-mcp/internal/apptest"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/engine/enginetest"
	"nelson-mcp/internal/library"
)

var (
	guidelineNames = []string{"nelson-coding", "nelson-testing", "nelson-plotting", "nelson-modules"}

	fencedCode   = regexp.MustCompile("(?s)```matlab\n(?:% file: (\\S+)\n)?(.*?)```")
	inlineCode   = regexp.MustCompile("`([^`]+)`")
	failureTable = regexp.MustCompile(`(?m)^\| Fails \|.*\n\|---.*\n((?:\|.*\n)+)`)
	// A list of names runs from its lead-in to the end of the sentence.
	missingNames = regexp.MustCompile("(?:Also missing[^:]*:|are missing too:|among them)((?:[\\s,and]*`[^`]+`)+)")
	presentNames = regexp.MustCompile("Also there:((?:[\\s,]*`[^`]+`)+)")
)

func codeSpans(markdown string) (spans []string) {
	for _, match := range inlineCode.FindAllStringSubmatch(markdown, -1) {
		spans = append(spans, match[1])
	}
	return spans
}

// tryExample calls a tool, and returns its error or the first warning about a figure.
func tryExample(a agent, tool string, args apptest.Args) error {
	result := a.Call(tool, args)
	if !result.Success {
		return errors.New(result.Output + result.Error)
	}
	for _, figure := range result.Data.Figures {
		if len(figure.Warnings) > 0 {
			return errors.New(figure.Warnings[0].Message)
		}
	}
	return nil
}

// TestGuidelineExamples runs each block of code in the guidelines on Nelson. One
// that starts with "% file:" is saved under that name instead. In a table, what
// stands under "Fails" must fail, and what stands under "Write" must run and end
// in the value under "Gives".
func TestGuidelineExamples(t *testing.T) {
	enginetest.Nelson(t)
	for _, name := range guidelineNames {
		t.Run(name, func(t *testing.T) {
			a := newAgent(t, engine.Nelson)
			tool, given := evaluate, "clear; x = [4 1 3 1 5]; A = [3 1; 1 2];\n"
			if name == "nelson-plotting" {
				tool, given = plot, given+"plot(x); hold on\n"
			}
			run := func(text string) error { return tryExample(a, tool, code(text)) }

			text := assets.Guideline(name)
			blocks := fencedCode.FindAllStringSubmatch(text, -1)
			if len(blocks) == 0 || len(blocks)*2 != strings.Count(text, "```") {
				t.Fatalf("found %d examples, which is not all", len(blocks))
			}
			for _, block := range blocks {
				var err error
				if file, code := block[1], block[2]; file == "" {
					err = run("clear\n" + code)
				} else {
					a.user.Write(t, file, code)
					if strings.HasPrefix(file, "test_") {
						err = tryExample(a, "run_nelson_test_file", apptest.Args{"target": file})
					}
				}
				if err != nil {
					t.Errorf("%s\n%v", block[0], err)
				}
			}
			for _, table := range failureTable.FindAllStringSubmatch(text, -1) {
				for row := range strings.Lines(table[1]) {
					checkReplacement(t, row, func(code string) error { return run(given + code) })
				}
			}
		})
	}
}

func checkReplacement(t *testing.T, row string, run func(code string) error) {
	t.Helper()
	cells := strings.Split(row, " | ")
	for _, code := range codeSpans(cells[0]) {
		if run(code) == nil {
			t.Errorf("%s is said to fail, and runs", code)
		}
	}
	code := codeSpans(cells[1])[0]
	if len(cells) > 2 {
		code += fmt.Sprintf("\ngot = ans; want = %s;\n"+
			"if isfloat(want), assert_isapprox(got, want, 1e-12); else, assert_isequal(got, want); end", codeSpans(cells[2])[0])
	}
	if err := run(code); err != nil {
		t.Errorf("%s\n%v", code, err)
	}
}

func TestTextsNameFunctionsTruly(t *testing.T) {
	installed := library.Open(enginetest.Nelson(t).Root)
	text := assets.Instructions("nelson")
	for _, name := range guidelineNames {
		text += assets.Guideline(name)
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
	session := newAgent(t, enginetest.Any(t).Kind)
	var offered []string
	text := assets.Instructions("nelson") + assets.Instructions("octave") + assets.Instructions("")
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
		offered, text = append(offered, resource.URI), text+assets.Guideline(resource.Name)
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
		if got := assets.Instructions(engine); !strings.Contains(got, want) || len(got) > 2000 {
			t.Errorf("Instructions(%q) should hold %q, and be short:\n%s", engine, want, got)
		}
	}
}
