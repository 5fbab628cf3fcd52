package notes

// A Changelog is what one file holds. Each list is in the order of the file.
type Changelog struct {
	Releases    []Release    `json:"releases"`
	Notes       []Note       `json:"notes"`
	Diagnostics []Diagnostic `json:"diagnostics"`
}

// A Release is a heading, or a line that serves as one, that names a version.
type Release struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Version has no leading "v" and no product name. Any heading for
	// unreleased work gives "Unreleased", and one with only a date gives that date.
	Version string `json:"version"`
	// Product is the name before the version, as "ferry-ui" in "ferry-ui@2.0.0". Where
	// a file holds several products, it also opens the Component of the release's notes.
	Product string `json:"product,omitempty"`
	// Date has the form "2006-01-02". It is empty where the file gives none, or an ambiguous one.
	Date string `json:"date,omitempty"`
	// Link is the address that the version in the heading links to, often a comparison with the release before.
	Link string `json:"link,omitempty"`
	// Yanked is set where the heading says that the release was taken back, as "[YANKED]" does.
	Yanked bool `json:"yanked,omitempty"`
}

// A Note is one list item, with its further lines, code and sub-bullets, or one
// row of a table of commits. A Note that holds only Text works wherever a Note is taken.
type Note struct {
	// File is the name given to [ParseFile].
	File string `json:"file,omitempty"`
	// Line and EndLine are the note's first and last lines, counted from 1.
	Line    int `json:"line"`
	EndLine int `json:"end_line"`
	// Start and End are byte offsets from 0, End excluded: from the start of the
	// first line to the end of the last, without its line break. For UTF-16
	// input they count in the same text as UTF-8.
	Start int `json:"start"`
	End   int `json:"end"`

	// Text is Markdown: the note as written, prefix included, without bullet,
	// trailer and indentation. Its lines end in LF and its links are inline.
	Text string `json:"text"`

	// Release is the version that the note stands under, or "" outside every
	// release. In a file without releases, [ParseFile] may take it from the file's name.
	Release string `json:"release"`
	// Section is the title of the closest heading below the release's. Below
	// a digest such as "Highlights", a heading that names a kind only sets Kind.
	Section string `json:"section,omitempty"`
	// Component is the title of a heading above the note that names no kind,
	// such as "etcd server". Nested ones are joined by " / ". In a file that holds
	// several products, the first is the [Release]'s Product.
	Component string `json:"component,omitempty"`
	// Part is 0 unless a wall stands above the note in its release: a line such
	// as "Desktop" or "2.1 beta", which may open a release or a component that the
	// parser does not know. Each wall of a file gives the notes below it another number.
	Part int `json:"part,omitempty"`
	// CommitList is set in a full list of commits, which restates the release's edited sections on purpose.
	CommitList bool `json:"commit_list,omitempty"`
	// Standing is set in a list that every release states anew, such as its
	// requirements or supported platforms. Such a note is never merged.
	Standing bool `json:"standing,omitempty"`
	// Kind comes from a heading, a prefix or an emoji, never from the note's verb.
	Kind Kind `json:"kind,omitempty"`
	// Scope comes from a prefix such as "store:" or "fix(store):".
	Scope string `json:"scope,omitempty"`

	// Refs are the note's own references. One cited in mid-sentence is only a mention.
	Refs []Ref `json:"refs,omitempty"`
	// Tickets are the keys of an issue tracker, such as "HARB-12", that the note's trailer links to.
	Tickets []Ticket `json:"tickets,omitempty"`
	// Authors are user names, without "@", or full names where the note gives no user name.
	Authors []string `json:"authors,omitempty"`
	// Credits maps an author to the Markdown that credits them, such as "[Ann Lee](url)", where that
	// says more than the name. The link to a GitHub profile beside a GitHub reference needs no entry.
	Credits map[string]string `json:"credits,omitempty"`
	// SIGs are Kubernetes' special interest groups, such as "API Machinery".
	SIGs []string `json:"sigs,omitempty"`

	// Truncated is set where the text or the trailer is cut off. If it is the
	// text, Text ends in the ellipsis.
	Truncated bool `json:"truncated"`
	// ActionRequired is set where the note or its heading says that users must act.
	ActionRequired bool `json:"action_required,omitempty"`
	// Keep excludes the note from every merge. The comment <!-- notefold:keep --> sets it.
	Keep bool `json:"keep,omitempty"`
}
