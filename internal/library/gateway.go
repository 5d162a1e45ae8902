package library

import (
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// gatewayEntry matches a row of the table in a module's Gateway.cpp: a name,
// perhaps overloaded for a class, then a function pointer and the counts of
// outputs and inputs. An operator's name is a constant such as PLUS_OPERATOR_STR.
var gatewayEntry = regexp.MustCompile(
	`\{\s*(OVERLOAD_FUNCTION_NAME\([^,]+,\s*)?(?:"(\w+)"|(\w+)_OPERATOR_STR)\)?,[^,{}]+,\s*(-?\d+),\s*(-?\d+)`)

var lineComment = regexp.MustCompile(`//.*`)

func parseGateway(source string) []Function {
	_, table, _ := strings.Cut(source, "nlsGateway gateway[]")
	var builtins []Function
	for _, row := range gatewayEntry.FindAllStringSubmatch(lineComment.ReplaceAllString(table, ""), -1) {
		kind := Builtin
		if row[1] != "" {
			kind = Method
		}
		f := newBuiltin(row[2]+strings.ToLower(row[3]), kind, row[5], row[4])
		// As in Nelson, a later row for the same name replaces an earlier one.
		builtins = append(slices.DeleteFunc(builtins, func(earlier Function) bool { return earlier.Name == f.Name && earlier.Kind == kind }), f)
	}
	return builtins
}

func newBuiltin(name string, kind Kind, inputs, outputs string) Function {
	// Both sources hold nothing but integers here.
	in, _ := strconv.Atoi(inputs)
	out, _ := strconv.Atoi(outputs)
	return Function{Name: strings.Clone(name), Kind: kind, declared: &Arity{Inputs: in, Outputs: out}}
}

// releasedTable lists what the gateways of Nelson 1.17 declare. An installed
// tree has them only as machine code, and its help, where it has any, names
// neither their modules nor their argument counts. To make it anew, run
// go test -run TestReleasedTable -update with a source tree's Nelson on PATH.
//
//go:embed builtins.txt
var releasedTable string

// releasedBuiltins reads one module's section of releasedTable.
func releasedBuiltins(module string) []Function {
	_, section, _ := strings.Cut(releasedTable, "["+module+"]")
	section, _, _ = strings.Cut(section, "[")
	var builtins []Function
	for line := range strings.Lines(section) {
		if row := strings.Fields(line); len(row) == 4 {
			builtins = append(builtins, newBuiltin(row[0], Kind(row[1]), row[2], row[3]))
		}
	}
	return builtins
}
