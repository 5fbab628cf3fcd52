//go:build unix

package main

import (
	"os"
	"syscall"
)

// countLinks returns the number of names that an open file has.
func countLinks(f *os.File) (int, error) {
	info, err := f.Stat()
	if err != nil {
		return 0, err
	}
	return int(info.Sys().(*syscall.Stat_t).Nlink), nil
}
