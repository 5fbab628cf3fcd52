// Package lossless holds only tests. They check that no rewrite loses anything
// that a reader of the rendered changelog would see.
//
// The rewriter verifies its output with the parser that read its input, so a
// fault of that parser passes unseen. These tests read both with goldmark instead.
//
//   - A block that no decision names must be there again, unchanged: the same
//     text, link targets and code, as deeply nested, and under the same release.
//   - The notes of a group must be found in one note: the merged wording, and
//     every member's link targets, code blocks, references and authors.
//   - Only a cancelled note, and a block with a diagnostic "removed" or "changed"
//     at its first line, need not be found.
//   - A second run must change nothing.
//
// A failure is shrunk to a few lines before it is printed. To search further:
//
//	go test ./internal/testing/lossless -seeds 20000
package lossless
