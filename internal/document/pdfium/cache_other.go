//go:build !unix

package pdfium

import "io/fs"

// On Windows, the cache folder inherits the access list of the user's profile.
func private(fs.FileInfo) bool { return true }
