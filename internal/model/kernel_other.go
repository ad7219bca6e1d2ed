//go:build !(amd64 || arm64) || purego

package model

func vectorKernels() []*kernels { return nil }
