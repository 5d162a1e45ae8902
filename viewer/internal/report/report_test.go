package report

import (
	"encoding/base64"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func written(t *testing.T, write func(io.Writer, Session) error, s Session) string {
	t.Helper()
	var text strings.Builder
	gallerytest.Must(t, write(&text, s))
	return text.String()
}

func TestScriptOfAJournalThatHasNoLines(t *testing.T) {
	agent := gallerytest.NewAgent(t, journal.State(t.TempDir()), "codex", "")
	agent.Succeed(agent.Start("\ufeffa = 1;\r\n"), "")
	agent.Fail(agent.Start("b = 2;\rfailed"), "")
	agent.Succeed(agent.Call("get_nelson_help", map[string]string{"symbol": "fft"}), "")
	agent.Plot("", "plot(a)")
	agent.Plot("", "bar(b)")
	agent.Start("lost")

	script := written(t, Script, Session{Folder: agent.Session(), Title: "a name\nquit"})
	code := strings.Fields(regexp.MustCompile(`%.*`).ReplaceAllString(script, ""))
	if diff := cmp.Diff(strings.Fields("a = 1; try b = 2; failed catch end plot(a) figure(); bar(b)"), code); diff != "" {
		t.Errorf("-want +got:\n%s\n%s", diff, script)
	}
}

func TestScriptRepeatsARealSession(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		user := testenv.NewUser(t)
		user.Write(t, "it's a folder/offset.txt", "7")
		agent := user.Connect(t, testenv.Server, installation.Kind)
		agent.Eval("x = twice(3);\nfunction y = twice(x)\n  y = 2 * x;\nend")
		agent.Refused("evaluate_nelson_code", testenv.Args{"code": "y = x;\nerror('no')\ny = 0;"})
		agent.Must("evaluate_nelson_code", testenv.Args{"code": "x = y + str2double(fileread('offset.txt'));", "project_path": "it's a folder"})
		user.Write(t, "greet.m", "% A function file.\nfunction greet()\n  disp('hello');\nend\n")
		agent.Must("run_nelson_file", testenv.Args{"script_path": "greet.m"})
		agent.Plot("plot(1:x)")
		agent.Plot("bar(1:x)")
		sessions, err := user.State().Sessions()
		gallerytest.Must(t, err)
		user.Write(t, "again.m", written(t, Script, Session{Folder: sessions[0], Workspace: user.Project}))

		fresh := user.Connect(t, testenv.Server, installation.Kind)
		again := fresh.Must("run_nelson_file", testenv.Args{"script_path": "again.m"})
		if x := fresh.Eval("disp(x)"); x != "13" || len(again.Data.Figures) != 2 || !strings.Contains(again.Output, "hello") {
			t.Errorf("x is %s, after %s", x, again.Text)
		}
	})
}

func TestReportIsSelfContainedAndKeepsTextAsText(t *testing.T) {
	const markup = `"><script src=x></script>`
	agent := gallerytest.NewAgent(t, journal.State(t.TempDir()), "codex", "")
	path := agent.Plot("", "if true, disp('"+markup+"'), end")
	agent.Fail(agent.Call("get_nelson_help", map[string]string{"symbol": "a<b"}), "no "+markup)
	agent.Succeed(agent.Start("x"), "x = "+markup)
	agent.Start("unfinished")
	page := written(t, HTML, Session{
		Folder: agent.Session(), Title: markup, Workspace: markup,
		Figures: map[int][]Figure{1: {{Path: path, Title: markup}, {Path: filepath.Join(t.TempDir(), "gone.png")}}},
	})

	for _, want := range []string{`<span class="keyword">if</span>`, `<pre class="error">no &#34;&gt;&lt;script`, "<pre>x = ", "no longer stored", "no result"} {
		if !strings.Contains(page, want) {
			t.Errorf("%q is not in the page", want)
		}
	}
	sources := regexp.MustCompile(`<\w+ (?:src|href)="?([^">]*)`).FindAllStringSubmatch(page, -1)
	want := "data:image/png;base64," + base64.StdEncoding.EncodeToString(gallerytest.Read(t, path))
	if len(sources) != 1 || strings.ReplaceAll(sources[0][1], "&#43;", "+") != want || strings.Contains(page, "<script") {
		t.Errorf("the page refers to %.80q", sources)
	}
}
