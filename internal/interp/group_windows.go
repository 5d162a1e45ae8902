package interp

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Ctrl+C can be raised only from inside a console, and the child has a hidden
// one of its own. A short-lived copy of this program, told by this variable,
// joins it to do so, which leaves the server's own console and stdio alone.
const interruptVariable = "NELSON_MCP_INTERRUPT_PID"

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	attachConsole         = kernel32.NewProc("AttachConsole")
	setConsoleCtrlHandler = kernel32.NewProc("SetConsoleCtrlHandler")
	// os/exec closes the handle that ResumeThread would need.
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
)

// ignoreCtrlC sets a state that children inherit.
func ignoreCtrlC(ignore bool) {
	var flag uintptr
	if ignore {
		flag = 1
	}
	_, _, _ = setConsoleCtrlHandler.Call(0, flag) // It has no way to fail without a handler.
}

func init() {
	pid, err := strconv.Atoi(os.Getenv(interruptVariable))
	if err != nil {
		return
	}
	if attached, _, _ := attachConsole.Call(uintptr(pid)); attached == 0 {
		os.Exit(1)
	}
	ignoreCtrlC(true)
	if windows.GenerateConsoleCtrlEvent(windows.CTRL_C_EVENT, 0) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// processGroup is a child and all that it starts.
type processGroup struct {
	job windows.Handle
	pid int
}

// startGroup starts cmd in a job that Windows kills when this process dies.
// Only Unix also removes the scratch folder then.
func startGroup(cmd *exec.Cmd, _ string) (*processGroup, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, fmt.Errorf("creating a job object: %w", err)
	}
	group := &processGroup{job: job}
	if err := group.start(cmd); err != nil {
		group.kill()
		return nil, err
	}
	return group, nil
}

func (g *processGroup) start(cmd *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return fmt.Errorf("setting up a job object: %w", err)
	}
	// A client that started us in a new process group has turned it off.
	ignoreCtrlC(false)
	// Suspended, it cannot start a child of its own before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return err
	}
	g.pid = cmd.Process.Pid
	if err := g.adopt(); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return fmt.Errorf("putting the engine in a job object: %w", err)
	}
	return nil
}

func (g *processGroup) adopt() error {
	child, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, uint32(g.pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(child) }()
	if err := windows.AssignProcessToJobObject(g.job, child); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(child)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// interrupt does what Ctrl+C would.
func (g *processGroup) interrupt() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	sender := exec.Command(self)
	sender.Env = append(os.Environ(), interruptVariable+"="+strconv.Itoa(g.pid))
	sender.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	return sender.Run()
}

// kill ends the group. Call it once; the caller still waits for its own cmd.
func (g *processGroup) kill() {
	_ = windows.TerminateJobObject(g.job, 1)
	_ = windows.CloseHandle(g.job)
}
