package notes

import (
	"bytes"
	"io"
	"io/fs"

	"github.com/notefold/notefold/internal/text/source"
)

// A File is a changelog's bytes and the name that positions in it carry.
type File struct {
	Name string
	Data []byte
}

// Read reads a File from r. It gives [ErrTooLarge] without reading a file
// that has too many bytes, and without reading a stream to its end.
func Read(name string, r io.Reader) (File, error) {
	var buf bytes.Buffer
	if file, ok := r.(fs.File); ok {
		info, err := file.Stat()
		if err == nil && info.Mode().IsRegular() {
			if err := source.CheckSize(info.Size()); err != nil {
				return File{}, source.InFile(name, err)
			}
			buf.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := buf.ReadFrom(io.LimitReader(r, source.MaxSize+1)); err != nil {
		return File{}, err
	}
	if err := source.CheckSize(int64(buf.Len())); err != nil {
		return File{}, source.InFile(name, err)
	}
	return File{Name: name, Data: buf.Bytes()}, nil
}
