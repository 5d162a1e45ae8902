package library

import (
	"cmp"
	"hash/maphash"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// maxProjectBytes bounds what one search reads of the user's files.
const maxProjectBytes = 64 << 20

// Role says what a matching file is.
type Role string

// The roles of a [Match], in the order in which equal matches are listed.
const (
	InWorkspace Role = "workspace"
	Definition  Role = "definition"
	HelpPage    Role = "help"
	Test        Role = "test"
)

// A Match is a file, or one function's part of it, that a search found.
type Match struct {
	Path    string
	Name    string
	Role    Role
	Summary string // of a help page, or of a function of ours
	// InName is set when Name holds the query; InContent when the text holds each of its words.
	InName, InContent bool
}

// A document is a part of the installation, and the words in it.
type document struct {
	Match
	// words holds sorted hashes, in a quarter of the memory that the words would take.
	// Among the 15,000 words of an installation, one query in 300,000 meets a false one.
	words []uint32
}

var wordSeed = maphash.MakeSeed()

func hashOf(word string) uint32 { return uint32(maphash.String(wordSeed, word)) }

func indexWords(x *index) (documents []document) {
	var hashes []uint32
	add := func(m Match, text string) {
		hashes = hashes[:0]
		for word := range words(text) {
			hashes = append(hashes, hashOf(word))
		}
		slices.Sort(hashes)
		documents = append(documents, document{m, slices.Clone(slices.Compact(hashes))})
	}
	for _, m := range x.modules {
		for _, path := range m.Functions {
			add(Match{Path: path, Name: stem(path), Role: Definition}, readText(path))
		}
		for _, path := range m.Tests {
			add(Match{Path: path, Name: stem(path), Role: Test}, readText(path))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(x.functions)) {
		if f := x.functions[name]; f.Module == Supplier {
			page := f.ownPage()
			add(Match{Path: f.Path, Name: name, Role: Definition, Summary: page.Summary}, page.Description)
		} else if !isSource(f) {
			add(Match{Path: f.Path, Name: name, Role: Definition}, name)
		}
	}
	pages := x.pages()
	for _, topic := range slices.Sorted(maps.Keys(pages)) {
		if source := pages[topic]; source.topic == topic {
			p, _ := source.read() // A page that cannot be read is still found by name.
			add(Match{Path: source.path, Name: topic, Role: HelpPage, Summary: p.Summary}, p.String())
		}
	}
	return documents
}

// holdsAll reports whether d has every word of the query. Some may be parts of
// its name instead, so that "read csv" finds readtable.
func (d document) holdsAll(query []string) (inText bool) {
	for _, word := range query {
		if _, found := slices.BinarySearch(d.words, hashOf(word)); found {
			inText = true
		} else if !strings.Contains(d.Name, word) {
			return false
		}
	}
	return inText
}

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), isNotWordRune)
}

func isNotWordRune(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// holdsAll reports whether text has every word of the query, which must have some.
func holdsAll(text string, query []string) bool {
	missing := slices.Clone(query)
	for word := range words(text) {
		if i := slices.Index(missing, word); i >= 0 {
			if missing = slices.Delete(missing, i, i+1); len(missing) == 0 {
				return true
			}
		}
	}
	return false
}

// Search finds a name, or a few words, in the installation and the project,
// whatever their case. The best match is first. The search is not complete where
// the project is too large to read.
func (p *Project) Search(query string) (matches []Match, complete bool) {
	lower := strings.ToLower(query)
	wanted := slices.Compact(slices.Sorted(words(query)))
	var byRank [ranks][]Match
	consider := func(m Match, inContent bool) {
		m.InName, m.InContent = strings.Contains(strings.ToLower(m.Name), lower), inContent
		if m.InName || m.InContent {
			r := rank(m, lower, wanted)
			byRank[r] = append(byRank[r], m)
		}
	}

	paths, complete := p.files()
	budget := maxProjectBytes
	for _, path := range paths {
		var text string
		if budget > 0 {
			text, _ = readSource(path) // A file that cannot be read is still found by name.
			budget -= len(text)
		} else {
			complete = false
		}
		consider(Match{Path: path, Name: stem(path), Role: InWorkspace}, holdsAll(text, wanted))
	}
	for _, d := range p.library.documents() {
		consider(d.Match, d.holdsAll(wanted))
	}

	roles := []Role{InWorkspace, Definition, HelpPage, Test}
	for _, equals := range byRank {
		slices.SortStableFunc(equals, func(a, b Match) int {
			return cmp.Or(
				cmp.Compare(slices.Index(roles, a.Role), slices.Index(roles, b.Role)),
				cmp.Compare(len(a.Name), len(b.Name)))
		})
		matches = append(matches, equals...)
	}
	return matches, complete
}

const ranks = 6

func rank(m Match, lower string, wanted []string) int {
	name := strings.ToLower(m.Name)
	switch {
	case name == lower || name == "test_"+lower:
		return 0
	case m.Role == InWorkspace:
		return 1
	case holdsAll(m.Summary, wanted):
		return 2
	case m.InName && m.Role != Test:
		return 3
	case m.InName || m.Role == HelpPage:
		return 4
	default:
		return 5
	}
}
