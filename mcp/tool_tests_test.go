package mcp_test

import (
	"encoding/json"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

type testCounts struct{ Tests, Passed, Failed, Skipped int }

func (a agent) runsTests(t *testing.T, target string, want testCounts) {
	t.Helper()
	result := a.Call("run_nelson_test_file", testenv.Args{"target": target})
	var got testCounts
	if err := json.Unmarshal(result.RawData, &got); err != nil || got != want || result.Success != (want.Failed == 0) {
		t.Errorf("%s: want %+v, got %s", target, want, result.Text)
	}
}

func TestTestFiles(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("x = 7;")
		a.user.Write(t, "answer.m", returning("answer", "42"))
		a.runsTests(t, a.user.Write(t, "tests/any name.m", "assert(exist('x', 'var') == 0);\nx = answer();\nassert(x == 42);\n"), testCounts{Tests: 1, Passed: 1})
		a.runsTests(t, a.user.Write(t, "test_wrong.m", "assert(answer() == 41);\n"), testCounts{Tests: 1, Failed: 1})
		a.runsTests(t, a.user.Write(t, "test_exits.m", "exit(1)\n"), testCounts{Tests: 1, Failed: 1})
		a.prints(t, "disp(x)", "7")
		a.Refused("run_nelson_test_file", testenv.Args{"target": "no_such_module"}, "expects a .m file")
		a.Refused("run_nelson_test_file", testenv.Args{"target": "tests"}, `"tests" is a folder`, "any name.m")
	})
}

func TestFailedTestsCarryHints(t *testing.T) {
	testenv.Long(t)
	a := newNelsonAgent(t, plainNelson)
	target := func(text string) testenv.Args { return testenv.Args{"target": a.user.Write(t, "test_it.m", text)} }
	for text, hint := range map[string]string{
		"assert(1 == 2, 'got %g', 3);\n":                                            "`sprintf(…)`",
		"function tests = test_it\n  tests = functiontests(localfunctions);\nend\n": "in a plain script",
		"classdef test_it < matlab.unittest.TestCase\nend\n":                        "has no `classdef`",
		"% <--CLI MODE-->\nprintf('a');\n":                                          "`fprintf`",
	} {
		a.Refused("run_nelson_test_file", target(text), "Hint: ", hint)
	}
	if result := a.Must("run_nelson_test_file", target("y = 1./[2; 4];\n")); !strings.Contains(strings.Join(result.Data.Notices, ""), "write `1 ./`") {
		t.Error(result.Text)
	}
}

func TestNelsonsOwnRunner(t *testing.T) {
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson)
	a.runsTests(t, a.user.Write(t, "skips.m", "skip_testsuite('not today');\n"), testCounts{Tests: 1, Skipped: 1})
	a.runsTests(t, a.user.Write(t, "test_tagged.m", "% <--CLI MODE-->\nassert_isequal(1, 1);\n"), testCounts{Tests: 1, Passed: 1})
	a.runsTests(t, a.user.Write(t, "test_tagged.m", "% <--CLI MODE-->\nassert_isequal(1, 2);\n"), testCounts{Tests: 1, Failed: 1})
}
