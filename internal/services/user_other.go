//go:build !linux

package services

import "syscall"

func unprivileged(string) (*syscall.SysProcAttr, error) { return nil, nil }
