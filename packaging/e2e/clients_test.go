//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/testenv"
)

const (
	prompt = "Plot a sine wave."
	// pngStart is how a PNG begins in base64.
	pngStart = "iVBORw0KGgo"
)

// serverOptions open no window, and hand back the long call of the trial.
var serverOptions = []string{"--nelson-display-mode=adv-cli", "--reply-within=3s"}

// startTrial returns a new user, and a model that plots, makes an error and runs a long call.
func startTrial(t *testing.T, api modelAPI) (*testenv.User, *scriptedModel) {
	t.Parallel()
	user := testenv.NewUser(t)
	model := startModel(t, api,
		toolCall{"create_nelson_plot", map[string]string{"code": sinePlot + "; title(['Si' 'ne wave'])"}},
		toolCall{"evaluate_nelson_code", map[string]string{"code": "error(['out of ' 'range'])"}},
		toolCall{"evaluate_nelson_code", map[string]string{"code": "pause(5); fprintf('sum %d', sum(1:100))"}},
	)
	user.Env = append(user.Env, model.proxyVariables()...)
	return user, model
}

// wantTrial checks the conversation as the model last saw it. The code is so written that only its results hold these words.
func wantTrial(t *testing.T, model *scriptedModel, withImage bool) {
	t.Helper()
	conversation := model.request(model.calls())
	_, conversation, _ = strings.Cut(conversation, prompt)
	wantText(t, "the conversation", conversation, "Sine wave", "out of range", "sum 5050")
	if !stillRunning.MatchString(conversation) {
		t.Error("the long call was not handed back")
	}
	if strings.Contains(conversation, "did not reach you") {
		t.Error("the model was told that a reply was lost")
	}
	if got := strings.Contains(conversation, pngStart); got != withImage {
		t.Errorf("the model was sent an image: %t, want %t", got, withImage)
	}
}

func TestGeminiCLI(t *testing.T) {
	testenv.Long(t)
	gemini := nodeFile(t, "node_modules/.bin/gemini")
	user, model := startTrial(t, geminiAPI)
	user.Write(t, "../.gemini/settings.json", `{
  // Offline.
  "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": false}},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
  "privacy": {"usageStatisticsEnabled": false}
}`)
	user.Env = append(user.Env, "GEMINI_API_KEY=none", "GOOGLE_GEMINI_BASE_URL="+model.URL)
	command(t, user, "", 0, append([]string{"install", "gemini"}, serverOptions...)...)
	run(t, user, gemini, "--model=scripted", "--approval-mode=yolo", "--prompt="+prompt)
	wantTrial(t, model, true)
}

func TestOpencode(t *testing.T) {
	testenv.Long(t)
	opencode := nodeFile(t, "node_modules/opencode-linux-x64/bin/opencode")
	if _, err := os.Stat(opencode); err != nil {
		t.Skip("SKIPPED: opencode is installed on x86-64 only")
	}
	user, model := startTrial(t, chatAPI)
	user.Write(t, "../.config/opencode/opencode.jsonc", fmt.Sprintf(`{
  "autoupdate": false,
  "model": "loopback/scripted",
  "provider": {"loopback": {
    "npm": "@ai-sdk/openai-compatible",
    "options": {"baseURL": "%s/v1"},
    "models": {"scripted": {"modalities": {"input": ["text", "image"], "output": ["text"]}}},
  }},
}`, model.URL))
	user.Env = append(user.Env, "OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "npm_config_offline=true")
	command(t, user, "", 0, append([]string{"install", "opencode"}, serverOptions...)...)
	run(t, user, opencode, "run", "--title=Trial", prompt)
	wantTrial(t, model, true)
}

// TestOllmcp follows the recipe in docs/clients.md.
func TestOllmcp(t *testing.T) {
	if _, err := exec.LookPath("ollmcp"); err != nil {
		t.Skip("SKIPPED: ollmcp is not on PATH")
	}
	user, model := startTrial(t, ollamaAPI)
	user.Write(t, "../.config/ollmcp/config.json", `{"hilSettings": {"enabled": false}, "agentSettings": {"loopLimit": 100}}`)
	user.Write(t, "servers.json", run(t, user, testenv.Binary(t, testenv.Full), append([]string{"install", "json", "--inline-images=false"}, serverOptions...)...))
	// It gives up a query unless its input is a terminal, which script provides.
	chat := exec.CommandContext(t.Context(), "script", "--quiet", "--command", `ollmcp --servers-json servers.json --model llama3.2 --host "$MODEL"`, os.DevNull)
	chat.Dir, chat.Env = user.Project, append(user.Env, "MODEL="+model.URL, "TERM=xterm")
	keys, err := chat.StdinPipe()
	must(t, err)
	screen, err := chat.StdoutPipe()
	must(t, err)
	must(t, chat.Start())
	t.Cleanup(func() { _ = chat.Wait() }) // It is killed with the test's context.
	watchdog := time.AfterFunc(5*time.Minute, func() { _ = chat.Process.Kill() })
	defer watchdog.Stop()
	words, asked := bufio.NewScanner(screen), false
	words.Split(bufio.ScanWords)
	for words.Scan() && !strings.Contains(words.Text(), "Done.") {
		if !asked && strings.Contains(words.Text(), "tools❯") {
			_, err = io.WriteString(keys, prompt+"\r")
			must(t, err)
			asked = true
		}
	}
	wantTrial(t, model, false)
}
