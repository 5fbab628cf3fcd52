package source

import (
	"errors"
	"strings"
	"testing"
)

func TestLinesAreCountedWhateverEndsThem(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		most := strings.Repeat("a"+newline, MaxLines)
		if err := CheckLines(most); err != nil {
			t.Errorf("%q: the limit itself gives %v", newline, err)
		}
		if err := CheckLines(most + "a"); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "500,000 lines") {
			t.Errorf("%q: one line more gives %v", newline, err)
		}
	}
}
