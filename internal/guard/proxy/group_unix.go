//go:build unix

package proxy

import (
	"os"
	"os/exec"
	"syscall"
)

// ownGroup gives a server a process group, so that a signal reaches what a launcher such as npx started.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// tether has a server's group end even if we are killed: a shell in it waits for a pipe from us to close.
// The result must be called once the group has been killed. Where there is no shell, nothing is done.
func tether(server *os.Process) (release func()) {
	watch := exec.Command("/bin/sh", "-c", `trap '' TERM; read -r _; kill -s KILL 0`)
	watch.Env, watch.SysProcAttr = []string{}, &syscall.SysProcAttr{Setpgid: true, Pgid: server.Pid}
	pipe, err := watch.StdinPipe()
	if err != nil || watch.Start() != nil {
		return func() {}
	}
	return func() { _, _ = pipe.Close(), watch.Wait() } // Wait reports the kill.
}

// A group that has gone needs no signal, so errors do not matter.

func terminate(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGTERM) }

func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
