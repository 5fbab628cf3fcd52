package main

import (
	"os"
	"syscall"
)

// countLinks returns the number of names that an open file has.
func countLinks(f *os.File) (int, error) {
	var info syscall.ByHandleFileInformation
	err := syscall.GetFileInformationByHandle(syscall.Handle(f.Fd()), &info)
	return int(info.NumberOfLinks), err
}
