// Package dialect holds the shapes that changelogs give to releases, sections,
// prefixes and bullets that are not notes.
//
// Each function reads one title, line or text, and knows nothing of the file around
// it. Where a shape is in doubt, as "Sailing 124" is, it says so, and package
// changelog weighs the rest of the file.
package dialect

import (
	"cmp"
	"slices"
	"strings"
)

// Kind has the values of notes.Kind, which documents them.
type Kind string

// The kinds of change.
const (
	Breaking     Kind = "breaking"
	Security     Kind = "security"
	Removed      Kind = "removed"
	Deprecated   Kind = "deprecated"
	Added        Kind = "added"
	Changed      Kind = "changed"
	Fixed        Kind = "fixed"
	Reverted     Kind = "reverted"
	Performance  Kind = "performance"
	Docs         Kind = "docs"
	Dependencies Kind = "dependencies"
	Other        Kind = "other"
	KnownIssue   Kind = "known-issue"
)

// Kinds lists the kinds from the most urgent to the least, with the heading
// that we write for each and the words and emoji that give it.
var Kinds = []struct {
	Kind    Kind
	Heading string
	words   string
	emoji   string
}{
	{
		Breaking, "Breaking Changes",
		"breaking break incompatible incompatibilities urgent 非兼容性更新 破壊的変更", "💥 :boom:",
	},
	{Security, "Security", "security vulnerabilities 安全 セキュリティ", "🔒 🔐 :lock:"},
	{Removed, "Removed", "removed remove removal removals deleted 移除 削除", "🔥 ⚰ :fire:"},
	{Deprecated, "Deprecated", "deprecated deprecate deprecation deprecations 废弃 非推奨", "🗑 :wastebasket:"},
	{
		Added, "Added",
		"added add additions feat feature features 新特性 新增 新功能 機能追加", "✨ 🎉 :sparkles: :tada:",
	},
	{
		Fixed, "Fixed",
		"fixed fix fixes bug bugs bugfix bugfixes hotfix regression regressions 修复 バグ修正 修正",
		"🐛 🐞 🚑 🩹 :bug: :ambulance:",
	},
	{
		Changed, "Changed",
		"changed enhancement enhancements improved improvement improvements 优化 仕様変更 改善",
		"💄 🚸 :lipstick:",
	},
	{Reverted, "Reverted", "reverted revert reverts", "⏪ ◀ :rewind:"},
	{Performance, "Performance", "performance perf optimizations optimisations", "⚡ :zap:"},
	{
		Docs, "Documentation",
		"documentation documented docs doc translations 文档 ドキュメント",
		"📝 📚 📖 🌐 ✏ :memo: :book: :books:",
	},
	{
		Dependencies, "Dependencies",
		"dependencies dependency deps upgrades", "⬆ ⬇ 📌 ➕ ➖ :arrow_up: :arrow_down:",
	},
	{
		Other, "Other",
		`other others misc miscellaneous chore chores cleanup flake maintenance internal refactor refactors refactoring
		style styling test tests testing build ci design uncategorized 其他 その他 その他変更`,
		"♻ 🔧 🔨 👷 💚 ✅ 🎨 🌱 :recycle: :wrench: :seedling:",
	},
	{KnownIssue, "Known Issues", "known", ""},
}

var kindOfWord, kindOfEmoji, urgency = indexKinds()

func indexKinds() (words, emoji map[string]Kind, urgency map[Kind]int) {
	words, emoji, urgency = map[string]Kind{}, map[string]Kind{}, map[Kind]int{}
	for i, k := range Kinds {
		urgency[k.Kind] = len(Kinds) - i
		for w := range strings.FieldsSeq(k.words) {
			words[w] = k.Kind
		}
		for e := range strings.FieldsSeq(k.emoji) {
			emoji[e] = k.Kind
		}
	}
	return words, emoji, urgency
}

// Urgency is higher for a kind that readers must see sooner, and 0 for none.
func (k Kind) Urgency() int { return urgency[k] }

// Known returns the kind itself, or what a caller's own kind such as "Bug Fixes" gives as a heading, or "".
func (k Kind) Known() Kind {
	if k == "" || k.Urgency() > 0 {
		return k
	}
	return ReadSection(string(k)).Kind
}

// Title returns the heading that we write for the kind. One that is unknown or empty stands under "Other".
func (k Kind) Title() string {
	return Kinds[len(Kinds)-cmp.Or(k.Urgency(), Other.Urgency())].Heading
}

// MoreUrgent returns the kind that readers must see sooner.
func MoreUrgent(a, b Kind) Kind {
	if a == "" || b != "" && b.Urgency() > a.Urgency() {
		return b
	}
	return a
}

// IsAction reports whether the kind says what was done, as a verb would.
func (k Kind) IsAction() bool {
	return slices.Contains([]Kind{Added, Removed, Deprecated, Fixed, Reverted}, k)
}

// Resolve returns the kind of a note that has one from its heading and one from
// its prefix. The prefix is closer, but cannot make a note less urgent or undo a revert.
func Resolve(heading, prefix Kind) Kind {
	switch {
	case prefix == "":
		return heading
	case heading == Breaking, heading == Reverted, heading == KnownIssue:
		return heading
	case heading == Security && prefix != Breaking:
		return heading
	}
	return prefix
}
