//go:build unix

package proxy

import (
	"os"
	"syscall"
)

// A server has a process group of its own, so that a signal reaches what a launcher such as npx started.
// A group that has gone needs no signal, so errors do not matter.

func terminate(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGTERM) }

func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
