package block

import "testing"

// A search for a closer that fails has read the rest of the file, so repeating it for every opener would
// take quadratic time. These tests plant a closer that only such a second search would find.

func TestAFailedSearchForAClosingTagIsNotRepeated(t *testing.T) {
	s := scanner{src: "<!-- a\n<!-- b\n"}
	s.advance()
	comment := s.line.htmlRegion()
	if end := s.htmlEnd(comment); end != 0 {
		t.Fatalf("the first comment ends at %d", end)
	}
	s.src += "-->\n"
	s.advance()
	if s.htmlEnd(comment) != 0 {
		t.Error("the file was searched again")
	}
}

func TestFencesAreNotSearchedWhereNoCloserIsLongEnough(t *testing.T) {
	s := scanner{src: "````go\n```\n"}
	s.advance()
	fences := s.fenceLines('`')
	fences[1].length = len("````")
	if s.fenceEnd(&s.line) != 0 {
		t.Error("the fences were searched")
	}
}

func TestFencesAreCollectedOnce(t *testing.T) {
	s := scanner{src: "```go\n"}
	s.advance()
	if end := s.fenceEnd(&s.line); end != 0 {
		t.Fatalf("the fence ends at %d", end)
	}
	s.src += "```\n"
	if s.fenceEnd(&s.line) != 0 {
		t.Error("the file was searched again")
	}
}
