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
	ReasonExact     Reason = "exact"     // The texts are identical.
	ReasonCanonical Reason = "canonical" // Their canonical forms are.
	ReasonFuzzy     Reason = "fuzzy"     // They differ in inflection, filler, spacing or a misspelling.
	ReasonTruncated Reason = "truncated" // One is cut off, and begins the other.
	ReasonReworded  Reason = "reworded"  // One says all that the other does, and they share a reference or are a chore.
	ReasonConfirmed Reason = "confirmed" // They were only similar, and Options.Confirm accepted them.
)

// Why two notes were not merged.
const (
	ReasonWording   Reason = "wording"   // Ordinary words differ.
	ReasonDetail    Reason = "detail"    // A number, name, flag or scope differs.
	ReasonOpposite  Reason = "opposite"  // One negates, reverts or reverses the other.
	ReasonOrder     Reason = "order"     // Words have changed roles.
	ReasonKind      Reason = "kind"      // One adds what the other fixes, removes or deprecates.
	ReasonComponent Reason = "component" // They stand under different component headings.
	ReasonHeading   Reason = "heading"   // They stand under two headings, which only a wider Scope merges across.
	ReasonWall      Reason = "wall"      // A line between them may open another release or component.
	ReasonGeneric   Reason = "generic"   // They say too little, or are a chore that recurs.
	ReasonAmbiguous Reason = "ambiguous" // One fits several different changes.
	ReasonLossy     Reason = "lossy"     // Merging would lose a link or a mark, or disturb other notes.
	ReasonVetoed    Reason = "vetoed"    // A keep mark, a conflict marker or Options.Veto forbids it.
	ReasonStrict    Reason = "strict"    // Only Options.Strict forbids it.
)

// ReasonBump is the reason of a [Group] that [Options.Net] made of the steps of one dependency.
const ReasonBump Reason = "bump"

// Why [Options.Net] left two notes as they are. It gives some of the other reasons too.
const (
	ReasonPartial   Reason = "partial"   // A revert undoes only a part of the change, or says more than "revert".
	ReasonShipped   Reason = "shipped"   // What a revert undoes may have shipped before.
	ReasonDowngrade Reason = "downgrade" // A dependency may have gone down, so its last version is in doubt.
)
