// Package source turns a file's bytes into text, edits that text, and turns it
// back into bytes of the same encoding.
package source

import (
	"bytes"
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns src as text. UTF-16 that has a byte order mark becomes UTF-8;
// anything else is taken byte for byte. The mark stays, so Encode restores it.
func Decode(src []byte) string {
	if enc := utf16(src); enc != nil {
		src, _ = enc.NewDecoder().Bytes(src) // Bad input is replaced, never refused.
	}
	return string(src)
}

// Encode returns text in the encoding of original. It fails where decoding
// original lost bytes, because writing the result would lose them for good.
func Encode(text, original []byte) ([]byte, error) {
	enc := utf16(original)
	if enc == nil {
		return text, nil
	}
	if again, err := enc.NewEncoder().String(Decode(original)); err != nil || again != string(original) {
		return nil, errors.New("damaged UTF-16 cannot be rewritten: save the file as UTF-8")
	}
	return enc.NewEncoder().Bytes(text)
}

// utf16 returns the encoding that the byte order mark of src names, or nil if that is not UTF-16.
func utf16(src []byte) encoding.Encoding {
	const littleEndianMark, bigEndianMark = "\xFF\xFE", "\xFE\xFF"
	switch {
	case bytes.HasPrefix(src, []byte(littleEndianMark)):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(src, []byte(bigEndianMark)):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
