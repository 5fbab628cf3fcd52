package match

// Relation has the values of dedupe.Relation.
type Relation string

// Reason has the values of dedupe.Reason, which documents them.
type Reason string

// A Verdict is what the words of two notes say.
type Verdict struct {
	Relation Relation
	Reason   Reason
	Words    []string // Those that decided it.
	// Fuller is the form that says more, if the two are the same and one does.
	Fuller *Form
}

// The relations between two notes.
const (
	Different Relation = "different"
	Similar   Relation = "similar"
	Same      Relation = "same"
)

// The reasons that the words alone can give.
const (
	Fuzzy     Reason = "fuzzy"
	Truncated Reason = "truncated"
	Reworded  Reason = "reworded"
	Wording   Reason = "wording"
	Detail    Reason = "detail"
	Opposite  Reason = "opposite"
	Order     Reason = "order"
	Kind      Reason = "kind"
	Generic   Reason = "generic"
)
