//go:build !unix

package proxy

import (
	"os"
	"syscall"
)

// Without process groups only the server itself is ended. What it started sees its input close.

func ownGroup() *syscall.SysProcAttr { return nil }

func tether(*os.Process) (release func()) { return func() {} }

func terminate(p *os.Process) { kill(p) }

func kill(p *os.Process) { _ = p.Kill() } // It may have gone already.
