package notes_test

import (
	"fmt"

	"github.com/notefold/notefold/notes"
)

func ExampleNote_Markdown() {
	note := notes.Note{Text: "Round the fare for bicycles", Scope: "tickets", Refs: []notes.Ref{{Number: 12}}}
	fmt.Println(note.Markdown())
	// Output: - **tickets:** Round the fare for bicycles (#12)
}

func ExampleKind_Title() {
	fmt.Println(notes.Breaking.Title())
	fmt.Println(notes.KindOf("kind/bug").Title())
	fmt.Println(notes.Kind("").Title())
	// Output:
	// Breaking Changes
	// Fixed
	// Other
}
