package compat

import (
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// These mends make Nelson read the text as MATLAB does.

// quirks takes the fixes that the parser offers on a topic.
func quirks(topic syntax.Topic) func(*Source) {
	return func(s *Source) {
		for _, e := range s.Errors {
			if e.Cause == syntax.Quirk && e.Topic == topic && len(e.Fix) > 0 {
				s.report(e, e.Message, e.Fix...)
			}
		}
	}
}

var blockComment = Mender{
	Name: "block-comment", Rule: MisreadRule, tolerant: true,
	Doc:  "Block comments nest, and their markers count only when alone on a line.",
	Find: quirks(syntax.BlockComments),
}

var commandSyntax = Mender{
	Name: "command-syntax", Rule: MisreadRule, tolerant: true,
	Doc:  "A command passes its words whatever they hold, as in `clear -all`.",
	Find: quirks(syntax.CommandWords),
}

var pathName = Mender{
	Name: "path-name", Rule: MisreadRule, tolerant: true,
	Doc:  "A variable may be called `dir`, `cd` or `ls`.",
	Find: quirks(syntax.PathNames),
}

var blankSeparator = Mender{
	Name: "blank-separator", Rule: MisreadRule, tolerant: true,
	Doc:  "A blank separates `['a' \"b\"]` and `if x disp(1), end`, and does not separate `if f(x) -1`.",
	Find: quirks(syntax.Blanks),
}

var punctuation = Mender{
	Name: "punctuation", Rule: RefusedRule,
	Doc:  "Nelson needs commas, semicolons and parentheses where MATLAB does not, as in `{@(t) t}`, `s.end` and an empty `case`.",
	Find: quirks(syntax.Punctuation),
}

var shellEscape = Mender{
	Name: "shell-escape", Rule: RefusedRule,
	Doc: "`!command` runs the rest of its line in the shell.",
	Find: func(s *Source) {
		each(s, func(_ *scope, c *syntax.Command) {
			if c.Name.Text == "!" {
				call := "compat_shell(" + syntax.CharsLiteral(strings.TrimSpace(c.Args[0].Text)) + ");"
				s.report(c, "Nelson 1.x has no `!`; call `system`", replace(c, call))
			}
		})
	},
}

var catchName = Mender{
	Name: "catch-name", Rule: MisreadRule, tolerant: true,
	Doc: "`catch err, …` binds the error.",
	Find: func(s *Source) {
		each(s, func(_ *scope, c *syntax.Clause) {
			if name, comma, ok := syntax.CatchNameBeforeComma(s.File, c); ok {
				s.report(name, "Nelson 1.x binds the error to "+syntax.Quote(name.Text)+" only if `;` or a line break follows the name, not `,`", replace(comma, ";"))
			}
		})
	},
}

var emptyLoop = Mender{
	Name: "empty-loop", Rule: MisreadRule,
	Doc: "A loop with no statement still runs, as in `while step(), end`.",
	Find: func(s *Source) {
		each(s, func(_ *scope, b *syntax.Block) {
			c := b.Clauses[0]
			if b.Kind() != syntax.While && b.Kind() != syntax.For || c.Head == nil || len(c.Body) > 0 {
				return
			}
			separators := 0
			for _, t := range s.Tokens[s.TokenAt(c.Head.Bounds().End):s.TokenAt(b.End-1)] {
				if !t.Trivia && t.Kind != syntax.RParen {
					separators++
				}
			}
			if separators > 1 {
				return
			}
			const message = "Nelson 1.x skips a loop that has no statement; put a lone `,` in it"
			fix := syntax.Insert(b.End-len("end"), ", ")
			if b.Kind() == syntax.For { // only the variable's last value is at stake
				s.guard(c.Keyword, message, fix)
			} else {
				s.report(c.Keyword, message, fix)
			}
		})
	},
}

var radixLiteral = Mender{
	Name: "radix-literal", Rule: RefusedRule,
	Doc: "`0x1F` and `0b101` are integers of the smallest unsigned class that holds them, or of the class that a suffix names.",
	Find: func(s *Source) {
		for _, t := range s.Tokens {
			if t.Kind != syntax.Number {
				continue
			}
			if decimal, ok := inDecimal(s.Text(t)); ok {
				s.report(t, "Nelson 1.x has no literals like "+syntax.Quote(s.Text(t))+"; write "+syntax.Quote(decimal), replace(t, decimal))
			}
		}
	},
}

func inDecimal(literal string) (string, bool) {
	literal = strings.ToLower(literal)
	if !strings.HasPrefix(literal, "0x") && !strings.HasPrefix(literal, "0b") {
		return "", false
	}
	digits, suffix := literal, ""
	if i := strings.IndexAny(literal, "us"); i >= 0 {
		digits, suffix = literal[:i], literal[i:]
	}
	for _, bits := range []int{8, 16, 32, 64} {
		width := strconv.Itoa(bits)
		value, err := strconv.ParseUint(digits, 0, bits)
		if err != nil || suffix != "" && suffix[1:] != width {
			continue
		}
		class, text := "uint", strconv.FormatUint(value, 10)
		if strings.HasPrefix(suffix, "s") {
			signed := int64(value<<(64-bits)) >> (64 - bits)
			class, text = "int", strconv.FormatInt(signed, 10)
			if signed < 0 && bits == 64 { // Nelson's own literals mishandle a sign
				return "minus(int64(-1), " + strconv.FormatInt(^signed, 10) + "i64)", true
			}
		}
		if value > 1<<53 { // a double would round it
			text += class[:1] + "64"
		}
		return class + width + "(" + text + ")", true
	}
	return "", false
}

var ignoredInput = Mender{
	Name: "ignored-input", Rule: RefusedRule,
	Doc: "`~` stands for an input that is not used.",
	Find: func(s *Source) {
		name := func(parameters []syntax.Ident) {
			for i, p := range parameters {
				if p.Text == "~" {
					s.report(p, "Nelson 1.x refuses `~` as a parameter; give it a name", replace(p, s.freshName("unused"+strconv.Itoa(i+1)+parameterSuffix)))
				}
			}
		}
		for _, in := range s.scopes[1:] {
			name(in.Function.Inputs)
		}
		each(s, func(_ *scope, l *syntax.Lambda) { name(l.Params) })
	},
}
