package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// nelsonFlags mean something to Nelson's executable and nothing to the server.
var nelsonFlags = []string{
	"--quiet", "--noipc", "--nouserstartup", "--nousermodules",
	"--no-ipc", "--no-user-startup", "--no-user-modules", // as Nelson 2.0 spells them
	"-cli", "-adv-cli", "-gui", "--cli", "--adv-cli", "--gui",
}

// These flags of Nelson's take a value. Those that give it code to run hold the server's options.
var (
	nelsonValueFlags = []string{"--timeout", "--language", "-l"}
	executeFlags     = []string{"-e", "--execute"}
)

var mcpserverCall = regexp.MustCompile(`^\s*(?:mcpserver|nelson\.ai\.mcp\.server)\s*` +
	`(?:\(\s*(?:'((?:[^']|'')*)'|"((?:[^"]|"")*)")?\s*\))?` +
	`(?:\s*[;,]\s*(?:quit|exit)\s*(?:\(\s*0?\s*\))?)?[\s;]*$`)

// Unwrap turns a command line written for the server that is built into
// Nelson, such as --quiet -e "mcpserver('--a=1 --b=2')", into plain options.
// Other arguments pass unchanged.
func Unwrap(args []string) ([]string, error) {
	var options []string
	for i := 0; i < len(args); i++ {
		flag, value, joined := strings.Cut(args[i], "=")
		executes := slices.Contains(executeFlags, flag)
		if !executes && !slices.Contains(nelsonValueFlags, flag) {
			if !slices.Contains(nelsonFlags, args[i]) {
				options = append(options, args[i])
			}
			continue
		}
		if !joined {
			if i++; i == len(args) {
				return nil, fmt.Errorf(`%s needs a value, as in -e "mcpserver('--workspace-root=.')"`, flag)
			}
			value = args[i]
		}
		if executes {
			inner, err := callOptions(value)
			if err != nil {
				return nil, err
			}
			options = append(options, inner...)
		}
	}
	return options, nil
}

func callOptions(call string) ([]string, error) {
	match := mcpserverCall.FindStringSubmatch(call)
	if match == nil {
		return nil, fmt.Errorf(`-e takes one call such as "mcpserver('--workspace-root=.')", not %q`, call)
	}
	return splitOptions(strings.ReplaceAll(match[1], "''", "'") + strings.ReplaceAll(match[2], `""`, `"`))
}

// splitOptions splits at spaces outside quotes. Unlike a shell it keeps
// backslashes, for Windows paths, and an apostrophe inside a word.
func splitOptions(text string) ([]string, error) {
	var options []string
	var word strings.Builder
	var quote rune
	for _, r := range text + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case (r == '"' || r == '\'') && (word.Len() == 0 || strings.HasSuffix(word.String(), "=")):
			quote = r
		case !unicode.IsSpace(r):
			word.WriteRune(r)
		case word.Len() > 0:
			options = append(options, word.String())
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("mcpserver's options have a %c that is never closed: %s", quote, text)
	}
	return options, nil
}
