//go:build !unix && !windows

package main

import "os"

// countLinks takes a file to have one name, where the system does not tell.
func countLinks(*os.File) (int, error) { return 1, nil }
