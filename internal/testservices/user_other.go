//go:build !linux

package testservices

import "syscall"

// Tethered does nothing here: only Linux can have a process die with its parent.
func Tethered() *syscall.SysProcAttr { return nil }

func unprivileged(string) (*syscall.SysProcAttr, error) { return nil, nil }
