//go:build unix

package main

import (
	"os"
	"syscall"
	"testing"
)

func TestOwnerAndGroupStay(t *testing.T) {
	const owner, group = 4242, 4243
	before, after := twoFiles(t)
	if err := os.Chown(before[0].Name, owner, group); err != nil {
		t.Skip("only root can give a file away")
	}
	if err := writeAll(before, after); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(before[0].Name)
	if err != nil {
		t.Fatal(err)
	}
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != owner || stat.Gid != group {
		t.Errorf("the file now belongs to %d:%d", stat.Uid, stat.Gid)
	}
	checkFolder(t, before[0], "new", "new")
}
