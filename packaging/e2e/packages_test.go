//go:build linux

package e2e

import (
	"debug/elf"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"nelson-mcp/internal/testenv"
)

const checkout = "../.."

// buildPackage returns the path of a package. It is built without -trimpath, which would compile Fyne again.
func buildPackage(t *testing.T, kind string) string {
	t.Helper()
	return strings.TrimSpace(runIn(t, checkout, append(os.Environ(), "DIST="+t.TempDir(), "RELEASE_FLAGS="), "packaging/build", kind))
}

func releaseVersion(t *testing.T) string {
	t.Helper()
	var metadata struct{ Details struct{ Version string } }
	text, err := os.ReadFile(filepath.Join(checkout, "FyneApp.toml"))
	if err == nil {
		err = toml.Unmarshal(text, &metadata)
	}
	must(t, err)
	return metadata.Details.Version
}

// runDemo returns the last of the demo's figures.
func runDemo(t *testing.T, user *testenv.User, program string) (figure string) {
	t.Helper()
	wantText(t, "--version", run(t, user, program, "--version"), releaseVersion(t))
	output := run(t, user, program, "demo")
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); strings.HasSuffix(line, ".png") {
			figure = line
		}
	}
	if _, err := os.Stat(figure); err != nil {
		t.Fatalf("the demo left no figure (%v):\n%s", err, output)
	}
	return figure
}

func checkPrefix(d *desk, prefix string) {
	d.t.Helper()
	run(d.t, d.User, "desktop-file-validate", filepath.Join(prefix, "share/applications/nelson-mcp.desktop"))
	_, err := os.Stat(filepath.Join(prefix, "share/icons/hicolor/512x512/apps/nelson-mcp.png"))
	must(d.t, err)
	d.WaitForPNG(runDemo(d.t, d.User, filepath.Join(prefix, "bin/nelson-mcp")))
}

func TestDebRunsTheDemo(t *testing.T) {
	testenv.Long(t)
	if _, err := exec.LookPath("dpkg-shlibdeps"); err != nil {
		t.Skip("SKIPPED: this test needs dpkg-dev, which packaging/test installs on Debian and Ubuntu")
	}
	deb, d := buildPackage(t, "deb"), newDesk(t)
	wantText(t, "the control file", run(t, d.User, "dpkg-deb", "--field", deb), "Version: "+releaseVersion(t), "libc6", "libgl1")
	run(t, d.User, "dpkg-deb", "--extract", deb, "root")
	checkPrefix(d, filepath.Join(d.Project, "root/usr"))
}

func TestTarballRunsTheDemo(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	run(t, d.User, "tar", "-xf", buildPackage(t, "tarball"), "--strip-components=1")
	checkPrefix(d, d.Project)
}

func TestGoInstallFromACloneRunsTheDemo(t *testing.T) {
	testenv.Long(t)
	repository, err := filepath.Abs(checkout)
	must(t, err)
	if _, err := os.Stat(filepath.Join(repository, ".git")); err != nil {
		t.Skip("SKIPPED: the sources are not a git repository")
	}
	d, clone := newDesk(t), t.TempDir()
	runIn(t, clone, os.Environ(), "git", "clone", "--quiet", "--depth=1", "file://"+repository, ".")
	runIn(t, clone, append(os.Environ(), "GOBIN="+d.bin), "go", "install", ".")
	must(t, os.RemoveAll(clone))
	d.WaitForPNG(runDemo(t, d.User, filepath.Join(d.bin, "nelson-mcp")))
}

func TestNoguiIsStaticAndSaysThatItHasNoWindow(t *testing.T) {
	testenv.Long(t)
	user := testenv.NewUser(t)
	run(t, user, "tar", "-xf", buildPackage(t, "nogui"), "--strip-components=1")
	program := filepath.Join(user.Project, "bin/nelson-mcp")
	file, err := elf.Open(program)
	must(t, err)
	if libraries, err := file.ImportedLibraries(); err != nil || len(libraries) > 0 {
		t.Errorf("it links to %q, %v", libraries, err)
	}
	must(t, file.Close())
	runDemo(t, user, program)

	viewer := exec.Command(program, "viewer")
	viewer.Env = user.Env
	if message, err := viewer.CombinedOutput(); err == nil || !strings.Contains(string(message), "nogui build") {
		t.Errorf("asked for a window, it gave %v: %s", err, message)
	}
}

func TestBundleIsValidAndItsManifestStartsTheServer(t *testing.T) {
	testenv.Long(t)
	mcpb, d := nodeFile(t, "node_modules/.bin/mcpb"), newDesk(t)
	folder := filepath.Join(d.Home, "Claude Extensions")
	run(t, d.User, mcpb, "unpack", buildPackage(t, "mcpb"), folder)
	run(t, d.User, mcpb, "validate", filepath.Join(folder, "manifest.json"))

	var entry struct {
		Command string
		Args    []string
	}
	must(t, json.Unmarshal([]byte(run(t, d.User, "node", nodeFile(t, "bundle-entry.js"), folder, d.Project)), &entry))
	server := exec.Command(entry.Command, entry.Args...)
	server.Dir, server.Env = "/", d.User.Env
	agent := testenv.Attach(t, server, nil)
	d.Write(t, "wave.m", sinePlot+"\n")
	d.WaitForPNG(agent.Must("run_nelson_file", testenv.Args{"script_path": "wave.m"}).Image)
}
