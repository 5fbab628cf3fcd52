//go:build !unix

package main

import (
	"io/fs"
	"os"
)

// copyOwner has nothing to do where files have no Unix owner and group.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
