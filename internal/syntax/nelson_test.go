package syntax_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
)

var (
	damagedCopies = flag.Int("damaged", 2000, "how many damaged copies to compare")
	damageSeed    = flag.Uint64("seed", 1, "the seed of the damage")
)

// accepts is our verdict in parsefile's terms, which also refuses a function
// file that is not named after its first function.
func accepts(file testenv.File) (bool, string) {
	f := syntax.Parse(file.Text)
	if len(f.Errors) > 0 {
		return false, f.Errors[0].Message
	}
	if len(f.Body) > 0 {
		main, ok := f.Body[0].(*syntax.Function)
		if ok && main.Name.Text == "end" {
			return false, "parsefile lacks the rule by which Nelson loads a class's end.m"
		}
		if ok && !strings.EqualFold(main.Name.Text+".m", filepath.Base(file.Path)) {
			return false, "the names differ"
		}
	}
	return true, "it parses"
}

// disagreements compares verdicts, and says by index what ours was where they differ.
func disagreements(t *testing.T, nelson *testenv.Reference, files []testenv.File) map[int]string {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	differ, refused := map[int]string{}, 0
	for i, theirs := range nelson.Parses(paths) {
		if ours, why := accepts(files[i]); ours != theirs {
			differ[i] = why
		}
		if !theirs {
			refused++
		}
	}
	t.Logf("%d files, of which Nelson refuses %d; we disagree on %d", len(files), refused, len(differ))
	return differ
}

// written saves each text under its own name, in a folder of its own.
func written(t *testing.T, files []testenv.File) []testenv.File {
	contents := map[string]string{}
	for i := range files {
		files[i].Path = fmt.Sprintf("%d/%s", i, filepath.Base(files[i].Path))
		contents[files[i].Path] = files[i].Text
	}
	dir := testenv.Folder(t, contents)
	for i := range files {
		files[i].Path = filepath.Join(dir, files[i].Path)
	}
	return files
}

func TestCasesAgreeWithNelson(t *testing.T) {
	nelson := testenv.StartReference(t)
	var files []testenv.File
	for _, code := range sound {
		files = append(files, testenv.File{Path: "probe.m", Text: code})
	}
	for _, c := range faulty {
		files = append(files, testenv.File{Path: "probe.m", Text: c.code})
	}
	for i, why := range disagreements(t, nelson, written(t, files)) {
		t.Errorf("%q: Nelson disagrees that %s", files[i].Text, why)
	}
}

func TestAgreesWithNelsonOnItsOwnFiles(t *testing.T) {
	nelson := testenv.StartReference(t)
	files := nelson.Files()
	for i, why := range disagreements(t, nelson, files) {
		t.Errorf("%s: Nelson disagrees that %s", files[i].Path, why)
	}
}

// damage drops, doubles or swaps a token, and returns the text around it too.
func damage(text string, random *rand.Rand) (damaged, around string) {
	tokens := slices.DeleteFunc(syntax.Parse(text).Tokens, func(t syntax.Token) bool { return t.Trivia || t.Implied() })
	if len(tokens) < 2 {
		return text, ""
	}
	i := random.IntN(len(tokens) - 1)
	a, b := tokens[i], tokens[i+1]
	first, gap, second := text[a.Start:a.End], text[a.End:b.Start], text[b.Start:b.End]
	middle := []string{gap + second, first + " " + first + gap + second, second + gap + first}[random.IntN(3)]
	before, after := text[:a.Start], text[b.End:]
	return before + middle + after, before[max(0, len(before)-40):] + "«" + middle + "»" + after[:min(len(after), 30)]
}

func TestAgreesWithNelsonOnDamagedCopies(t *testing.T) {
	nelson := testenv.StartReference(t)
	originals := nelson.Files()
	random := rand.New(rand.NewPCG(*damageSeed, 0))
	files, places := make([]testenv.File, *damagedCopies), make([]string, *damagedCopies)
	for i := range files {
		files[i] = originals[random.IntN(len(originals))]
		files[i].Text, places[i] = damage(files[i].Text, random)
	}
	differ := disagreements(t, nelson, written(t, files))
	for i, why := range differ {
		t.Logf("%s: %q: we say %s", filepath.Base(files[i].Path), places[i], why)
	}
	if len(differ)*100 > len(files) {
		t.Error("that is more than 1%")
	}
}
