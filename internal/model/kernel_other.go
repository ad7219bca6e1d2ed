//go:build !amd64 || purego

package model

func vectorKernels() []*kernels { return nil }
