package source

import (
	"errors"
	"fmt"
	"strings"
)

// The limits of one input. They keep a job under 2 GiB of memory, unless the text is made of references.
const (
	MaxSize  = 64 << 20 // In bytes.
	MaxLines = 500_000
)

// ErrTooLarge is the cause of the errors of [CheckSize] and [CheckLines].
var ErrTooLarge = errors.New("input is too large")

// CheckSize returns an error for a size in bytes that is over the limit.
func CheckSize(size int64) error {
	if size > MaxSize {
		return fmt.Errorf("%w: the limit is 64 MiB", ErrTooLarge)
	}
	return nil
}

// CheckLines returns an error for a text with more lines than the limit.
func CheckLines(text string) error {
	if len(text) <= MaxLines {
		return nil
	}
	lines := strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
	if LineStart(text, len(text)) < len(text) {
		lines++ // The last one has no line break.
	}
	if lines > MaxLines {
		return fmt.Errorf("%w: the limit is 500,000 lines", ErrTooLarge)
	}
	return nil
}
