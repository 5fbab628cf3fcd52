package dedupe

// A Verdict says how two notes are related, and why.
type Verdict struct {
	Relation Relation `json:"relation"`
	Reason   Reason   `json:"reason"`
	// Words are those that kept the notes apart or, for the same change, those that were forgiven.
	Words []string `json:"words,omitempty"`
}

// A Relation is the answer to "are these one change?".
type Relation string

// The three answers.
const (
	Different Relation = "different"
	Similar   Relation = "similar" // Not merged, but worth a look.
	Same      Relation = "same"
)

// A Reason names the rule that decided a [Verdict]. Later versions may add more.
type Reason string

// Why two notes are the same, from the strictest rule to the loosest.
const (
	Exact     Reason = "exact"     // The texts are identical.
	Canonical Reason = "canonical" // Their canonical forms are.
	Fuzzy     Reason = "fuzzy"     // They differ in inflection, filler, spacing or a misspelling.
	Truncated Reason = "truncated" // One is cut off, and begins the other.
	Reworded  Reason = "reworded"  // They share a reference, and one says all that the other does.
)

// Why they are not.
const (
	Wording   Reason = "wording"   // Ordinary words differ.
	Detail    Reason = "detail"    // A number, name, flag or scope differs.
	Opposite  Reason = "opposite"  // One negates, reverts or reverses the other.
	Order     Reason = "order"     // Words have changed roles.
	Kind      Reason = "kind"      // One adds what the other fixes, removes or deprecates.
	Component Reason = "component" // They stand under different component headings.
	Generic   Reason = "generic"   // They say too little, or are a chore that recurs.
	Ambiguous Reason = "ambiguous" // One fits several different changes.
	Lossy     Reason = "lossy"     // Merging would lose a link or a mark, or disturb other notes.
	Vetoed    Reason = "vetoed"    // A keep mark, a conflict marker or an option forbids it.
)
