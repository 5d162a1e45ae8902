package interp

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// The test binary plays the processes of a tree, each of which holds the same stdout.
const roleVariable = "NELSON_MCP_TEST_ROLE"

func playing(role string, stdout *os.File) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stdout = append(os.Environ(), roleVariable+"="+role), stdout
	return cmd
}

func TestMain(m *testing.M) {
	var err error
	switch os.Getenv(roleVariable) {
	case "":
		m.Run()
		return
	case "server":
		err = playServer()
	case "engine":
		err = playEngine()
	case "engine's child":
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
		fmt.Println("ready")
		time.Sleep(5 * time.Minute)
	}
	fmt.Println("ended:", err)
	os.Exit(1)
}

func playServer() error {
	group, err := startGroup(playing("engine", os.Stdout), "")
	for orders := bufio.NewScanner(os.Stdin); err == nil && orders.Scan(); {
		if orders.Text() == "kill" {
			group.kill()
			_ = os.Stdout.Close()
		} else {
			err = group.interrupt()
		}
	}
	return err
}

func playEngine() error {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	if err := playing("engine's child", os.Stdout).Start(); err != nil {
		return err
	}
	for range interrupts {
		fmt.Println("interrupted")
	}
	return nil
}

type tree struct {
	t      *testing.T
	server *exec.Cmd
	orders io.Writer
	lines  chan string
}

func startTree(t *testing.T) tree {
	t.Helper()
	output, outputEnd, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	server := playing("server", outputEnd)
	server.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // as some clients do
	orders, err := server.StdinPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	_ = outputEnd.Close()
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	tr := tree{t, server, orders, make(chan string, 16)}
	go func() {
		for lines := bufio.NewScanner(output); lines.Scan(); {
			tr.lines <- lines.Text()
		}
		tr.lines <- allGone
	}()
	tr.expect("ready")
	return tr
}

const allGone = "(no process holds the pipe)"

func (tr tree) order(order string) {
	tr.t.Helper()
	if _, err := fmt.Fprintln(tr.orders, order); err != nil {
		tr.t.Fatal(err)
	}
}

func (tr tree) expect(want string) {
	tr.t.Helper()
	select {
	case got := <-tr.lines:
		if got != want {
			tr.t.Fatalf("got %q, want %q", got, want)
		}
	case <-time.After(time.Minute):
		tr.t.Fatalf("gave up waiting for %q", want)
	}
}

func TestInterruptReachesTheEngineAndSparesTheServer(t *testing.T) {
	tr := startTree(t)
	for range 2 {
		tr.order("interrupt")
		tr.expect("interrupted")
	}
}

func TestKillEndsTheEngineAndItsChild(t *testing.T) {
	tr := startTree(t)
	tr.order("kill")
	tr.expect(allGone)
}

func TestEngineAndItsChildDieWithTheServer(t *testing.T) {
	tr := startTree(t)
	if err := tr.server.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	tr.expect(allGone)
}
