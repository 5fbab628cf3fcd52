package match

import (
	"fmt"
	"strings"
)

// longOpening makes a long note of whatever follows it.
const longOpening = "On small servers with slow disks and large log files, "

// numbered returns n different words, such as "item0 item1".
func numbered(word string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%s%d ", word, i)
	}
	return text.String()
}

var rowsForAnyNotes = []row{
	// How words are read and paired.
	{
		name:   "a version may lose its v",
		text:   "Require libtide 1.20",
		merges: "Requires libtide v1.20",
		apart:  "Require libtide 1.21",
		reason: Detail,
	},
	{
		name:   "a version in code may lose its v",
		text:   "Pin the chart at `1.2`",
		merges: "Pin the chart at `v1.2`",
		apart:  "Pin the chart at `v1.3`",
		reason: Detail,
	},
	{
		name:   "case counts in code",
		text:   "Export the `moor` helper",
		merges: "Export the `moor()` helper",
		apart:  "Export the `Moor` helper",
		reason: Detail,
	},
	{
		name:   "case counts in a flag",
		text:   "Accept -v in scripts",
		merges: "Accepts `-v` in scripts",
		apart:  "Accept -V in scripts",
		reason: Detail,
	},
	{
		name:   "case counts in a unit",
		text:   "Limit uploads to 10 MB",
		merges: "Limits uploads to 10 MB",
		apart:  "Limit uploads to 10 Mb",
		reason: Detail,
	},
	{
		name:   "words may be joined, but not numbers",
		text:   "Skip the tide table in rows 1 2",
		merges: "Skip the tidetable in rows 1 2",
		apart:  "Skip the tide table in rows 12",
		reason: Detail,
	},
	{
		name:   "a slip is no other word",
		text:   "Log mail that workers receive",
		merges: "Log mail that workers recieve",
		apart:  "Log mail that workers reject",
		reason: Wording,
	},

	// The vetoes.
	{
		name:   "a revert is not its change",
		text:   "Revert the new log format",
		merges: "Reverted the new log format",
		apart:  `Revert "Revert the new log format"`,
		reason: Opposite,
	},
	{
		name:   "a heading can say revert",
		text:   "reverted|Compress old logs",
		merges: "reverted|Compresses old logs",
		apart:  "Compress old logs",
		reason: Opposite,
	},
	{
		name:   "scopes hold the same words",
		text:   "client/cache: Retry slow uploads",
		merges: "client/cache: Retries slow uploads",
		apart:  "server/cache: Retry slow uploads",
		reason: Detail,
	},
	{
		name:   "a scope is not a word of the text",
		text:   "client: Retry server uploads",
		merges: "client: Retries server uploads",
		apart:  "server: Retry client uploads",
		reason: Detail,
	},
	{
		name:   "opposite words",
		text:   "Show the toolbar in small windows",
		merges: "Shows the toolbar in small windows",
		apart:  "Hide the toolbar in small windows",
		reason: Opposite,
	},
	{
		name:   "opposite words in two places",
		text:   "Expand the toolbar and include its icons",
		merges: "The toolbar is expanded and includes its icons",
		apart:  "Expand the toolbar, its icons are excluded",
		reason: Opposite,
	},
	{
		name:   "vague opposites in one place",
		text:   "Round queue sizes up",
		merges: "Rounds queue sizes up",
		apart:  "Round queue sizes down",
		reason: Opposite,
	},
	{
		name:   "actions that clash",
		text:   "Deprecate the old log format",
		merges: "The old log format is deprecated",
		apart:  "Fix and add the old log format",
		reason: Opposite,
	},
	{
		name:   "opposite directions",
		text:   "Copy logs to the server",
		merges: "Copy logs onto the server",
		apart:  "Copy logs from the server",
		reason: Opposite,
	},
	{
		name:   "another mark",
		text:   "Split paths at ; characters",
		merges: "Splits paths at ; characters",
		apart:  "Split paths at , characters",
		reason: Opposite,
	},
	{
		name:   "active and passive",
		text:   "The cache replaces the queue",
		merges: "The cache replaced the queue",
		apart:  "The cache is replaced by the queue",
		reason: Opposite,
	},
	{
		name:   "a negation on one side",
		text:   "Do not retry slow uploads",
		merges: "Don't retry slow uploads",
		apart:  "Do retry slow uploads",
		reason: Opposite,
	},
	{
		name:   "a negation after a paired word",
		text:   "Retry slow uploads",
		merges: "Retries slow uploads",
		apart:  "Retry slow uploads only",
		reason: Opposite,
	},
	{
		name:   "a negation before a paired word of its clause",
		text:   "Retry slow uploads",
		merges: "Retried slow uploads",
		apart:  "Never silently retry slow uploads",
		reason: Opposite,
	},
	{
		name:   "a negation on another word",
		text:   "Sort logs and do not compress archives",
		merges: "Sort logs and don't compress archives",
		apart:  "Do not sort logs and compress archives",
		reason: Opposite,
	},
	{
		name:   "traded places",
		text:   "Compare logs with archives in folders",
		merges: "Compares logs with archives in folders",
		apart:  "Compare logs with folders in archives",
		reason: Order,
	},
	{
		name:   "mirrored words",
		text:   "The fast cache replaces the slow queue",
		merges: "A fast cache replaces a slow queue",
		apart:  "The slow queue replaces the fast cache",
		reason: Order,
	},
	{
		name:   "numbers in another order",
		text:   "Wait 5 then 10 seconds",
		merges: "Waits 5 and then 10 seconds",
		apart:  "Wait 10 and 5 seconds",
		reason: Order,
	},
	{
		name:   "another preposition",
		text:   "Log mail sent to the server",
		merges: "Log mail sent into the server",
		apart:  "Log mail sent by the server",
		reason: Order,
	},
	{
		name:   "plain words in another order",
		text:   "Show the group policy",
		merges: "The group policy is shown",
		apart:  "Show the policy group",
		reason: Order,
	},

	// Kinds.
	{
		name:   "another action in the prefix",
		text:   "fix: Slow log uploads",
		merges: "fixed|Slow log uploads",
		apart:  "feat: Slow log uploads",
		reason: Kind,
	},
	{
		name:   "a known issue",
		text:   "known-issue|Large uploads stall",
		merges: "known-issue|Large uploads stalled",
		apart:  "Large uploads stall",
		reason: Kind,
	},
	{
		name:   "added and removed",
		text:   "added|The old log format",
		merges: "added|Old log format",
		apart:  "removed|The old log format",
		reason: Kind,
	},
	{
		name:   "a heading that retires",
		text:   "removed|The old log format",
		merges: "removed|Old log format",
		apart:  "docs|The old log format",
		reason: Kind,
	},
	{
		name:   "a heading stands for a verb",
		text:   "Remove the old log format",
		merges: "removed|The old log format",
		apart:  "Remove the new log format",
		reason: Opposite,
	},
}

var rowsWithoutReference = []row{
	{
		name:   "a short note is forgiven little",
		text:   "Fix typo",
		merges: "Fixed a typo",
		apart:  "Fix typos",
		reason: Generic,
	},
	{
		name:   "only a long note may repeat a word",
		text:   "Sort logs by size and compress logs that are older than the limit",
		merges: "Sort logs by size and compress those that are older than the limit",
		apart:  "Sort logs by size and compress archives that are older than the limit",
		reason: Wording,
	},
	{
		name:   "a package keeps its plural",
		text:   "Bump colors to v4.1",
		merges: "Update colors to 4.1",
		apart:  "Bump color to v4.1",
		reason: Wording,
	},
	{
		name:   "a small word can be a keyword",
		text:   "Format the body of with statements",
		merges: "Formats the body of with statements",
		apart:  "Format the body of for statements",
		reason: Detail,
	},
	{
		name:   "an acronym may be spelt out",
		text:   "Label each Merge Queue (MQ) entry by size and date",
		merges: "Label each MQ entry by size and date",
		apart:  "Label each Merge Queue entry by size and date",
		reason: Wording,
	},
	{
		name:   "a listed phrase",
		text:   "Fix an issue where large uploads stall",
		merges: "Fix large uploads stalling",
		apart:  "Fix large uploads stalling twice",
		reason: Wording,
	},
	{
		name:   "an action that is put off",
		text:   "The old log format is removed",
		merges: "The old log format will now be removed",
		apart:  "The old log format will be removed",
		reason: Wording,
	},

	// The vetoes.
	{
		name:   "a scope needs all its words",
		text:   "client, cache: Retry client uploads",
		merges: "cache, client: Retry client uploads",
		apart:  "cache: Retry client uploads",
		reason: Detail,
	},
	{
		name:   "a verb that became a noun",
		text:   "Update the server cache index",
		merges: "Updated the server cache index",
		apart:  "Fix the server cache index update",
		reason: Order,
	},
	{
		name:   "names in another order",
		text:   "Run `lint` `pack` hooks",
		merges: "Runs the `lint` `pack` hooks",
		apart:  "Run `pack` `lint` hooks",
		reason: Order,
	},

	// Padding.
	{
		name:   "padding is no plain word",
		text:   "Retry slow uploads",
		merges: "Retry slow uploads instead",
		apart:  "Retry slow large uploads",
		reason: Wording,
	},
	{
		name:   "padding on one side only",
		text:   "Print server logs with the `moor` flag",
		merges: "Print server logs with `moor`",
		apart:  "Print server logs with the `moor` method",
		reason: Wording,
	},
	{
		name:   "a short note has no padding",
		text:   "Document `moor`",
		merges: "Document the `moor`",
		apart:  "Document the `moor` flag",
		reason: Wording,
	},
	{
		name:   "too much padding",
		text:   "`moor` prints logs",
		merges: "The `moor` command will print logs",
		apart:  "The `moor` command will print both logs instead",
		reason: Wording,
	},
	{
		name:   "a sort narrows a common noun",
		text:   "Add a sensor for water levels",
		merges: "Add a sensor feature for water levels",
		apart:  "Add a binary sensor for water levels",
		reason: Wording,
	},
	{
		name:   "support narrows a common noun",
		text:   "Add bundles for old servers",
		merges: "Add support for bundles for old servers",
		apart:  "Add support bundles for old servers",
		reason: Wording,
	},
	{
		name:   "one ability for another",
		text:   "Support nested log groups",
		merges: "Add nested log groups",
		apart:  "Fix nested log groups support",
		reason: Order,
	},
	{
		name:   "an ability is not its use",
		text:   "Allow sorting old logs",
		merges: "Support sorting old logs",
		apart:  "Sort old logs",
		reason: Wording,
	},
	{
		name:   "new before a name",
		text:   "Open links in a `Pane`",
		merges: "Open links in a new `Pane`",
		apart:  "Open links in an old `Pane`",
		reason: Wording,
	},
	{
		name:   "new before a common noun",
		text:   "Open links in a tab",
		merges: "Opens links in tabs",
		apart:  "Open links in a new tab",
		reason: Wording,
	},
	{
		name:   "add goes without saying",
		text:   "Dark theme for the editor",
		merges: "Add a dark theme for the editor",
		apart:  "Remove the dark theme for the editor",
		reason: Wording,
	},
	{
		name:   "add is needed under another heading",
		text:   "Add a dark theme for the editor",
		merges: "added|Dark theme for the editor",
		apart:  "docs|Dark theme for the editor",
		reason: Wording,
	},
	{
		name:   "fix goes without saying before a clause",
		text:   "Fix slow uploads are retried when the server is busy",
		merges: "Slow uploads are retried when the server is busy",
		apart:  "Slow uploads are retried",
		reason: Wording,
	},
	{
		name:   "fix is needed before a noun",
		text:   "Fix the dark editor theme preview window",
		merges: "fixed|The dark editor theme preview window",
		apart:  "The dark editor theme preview window",
		reason: Wording,
	},
	{
		name:   "padding as the verb of a short note",
		text:   "The server install guide",
		merges: "A server install guide",
		apart:  "Update the server install guide",
		reason: Wording,
	},
	{
		name:   "padding as the thing removed",
		text:   "Remove nested log groups",
		merges: "Remove support for nested log groups",
		apart:  "Remove the nested log groups flag",
		reason: Wording,
	},

	// Kinds.
	{
		name:   "another prefix",
		text:   "perf: Cache server logs",
		merges: "perf: Caches server logs",
		apart:  "feat: Cache server logs",
		reason: Kind,
	},
	{
		name:   "another heading over one verb",
		text:   "added|Fix slow log uploads",
		merges: "added|Fixed slow log uploads",
		apart:  "fixed|Fix slow log uploads",
		reason: Kind,
	},
	{
		name:   "only a heading says removed",
		text:   "removed|The old log format",
		merges: "Remove the old log format",
		apart:  "The old log format",
		reason: Kind,
	},
	{
		name:   "a verb against a heading",
		text:   "Fix the old log format",
		merges: "fixed|Fix the old log format",
		apart:  "removed|The old log format, fixed",
		reason: Kind,
	},

	// Cut texts.
	{
		name:   "a cut needs five whole words",
		text:   "Retry slow uploads when the server is busy",
		merges: "Retry slow uploads when the server is bu...",
		apart:  "Retry slow uploads wh...",
		reason: Generic,
	},
	{
		name:   "a cut needs its mark",
		text:   "Retry slow uploads when the server restarts",
		merges: "Retry slow uploads when the server resta...",
		apart:  "Retry slow uploads when the server resta",
		reason: Wording,
	},
	{
		name:   "a cut must begin the text",
		text:   "Retry slow uploads when the server is busy",
		merges: "Retry the slow uploads when a server...",
		apart:  "Slow uploads are retried when the server is busy...",
		reason: Wording,
	},
}

var rowsWithReference = []row{
	{
		name:   "an abbreviation",
		text:   "Resize the TideTableCache on demand",
		merges: "Resize the TTC on demand",
		apart:  "Resize the TTL on demand",
		reason: Detail,
	},
	{
		name:   "a slip in a long name",
		text:   "Resize the Container on demand",
		merges: "Resize the Contianer on demand",
		apart:  "Resize the `Contianer` on demand",
		reason: Detail,
	},
	{
		name:   "a bare URL may become a link",
		text:   "Read [the install guide](https://docs.example/a) before `moor` runs",
		merges: "Read the install guide https://docs.example/a before it runs",
		apart:  "Read the install guide https://docs.example/b before it runs",
		reason: Detail,
	},

	// The vetoes.
	{
		name:   "a copy may lack some scopes",
		text:   "client, cache: Retry server uploads",
		merges: "cache: Retry server uploads",
		apart:  "cache, server: Retry client uploads",
		reason: Detail,
	},
	{
		name:   "a negation in added words",
		text:   "Retry slow uploads",
		merges: "Retry slow uploads, but not downloads",
		apart:  "Retry uploads, but not slow ones",
		reason: Opposite,
	},
	{
		name:   "a long note may move its plain words",
		text:   longOpening + "the cache replaces the queue and `north` hides `south`",
		merges: longOpening + "the queue is what the cache replaces and `north` hides `south`",
		apart:  longOpening + "the cache replaces the queue and `south` hides `north`",
		reason: Order,
	},
	{
		name:   "a long note may not trade its plain words",
		text:   longOpening + "workers compare the cache with the queue in the folder, and print a short summary",
		merges: longOpening + "workers compare the cache in the folder with the queue, and print a short summary",
		apart:  longOpening + "workers compare the cache with the folder in the queue, and print a short summary",
		reason: Order,
	},
	{
		name:   "mirrored words with other neighbours",
		text:   "Clients retry, and the cache replaces the queue",
		merges: "Clients retry, and a cache replaces a queue",
		apart:  "The queue replaces the cache, and clients retry",
		reason: Order,
	},
	{
		name:   "huge texts that are far apart",
		text:   "Retry slow uploads",
		merges: "Retry slow uploads, " + numbered("item", 200),
		apart:  "Retry slow uploads, " + numbered("item", 9000),
		reason: Wording,
	},
	{
		name:   "too many unpaired words",
		text:   "Retry slow uploads " + strings.Repeat("the ", 200),
		merges: "Retry slow uploads " + strings.Repeat("a ", 50),
		apart:  "Retry slow uploads " + strings.Repeat("a ", 200),
		reason: Opposite,
	},

	// Rewording.
	{
		name:   "the shorter has a fact of its own",
		text:   "Retry slow uploads, never downloads and not mail",
		merges: "Retry slow uploads",
		apart:  "Retry slow uploads to `north`",
		reason: Wording,
	},
	{
		name:   "too few words in common",
		text:   "Retry uploads to the server when it is busy",
		merges: "Retry uploads to the server",
		apart:  "Retry uploads",
		reason: Wording,
	},
	{
		name:   "the shorter has plain words of its own",
		text:   "Retry slow uploads to the backup server when the network is busy, and print a warning",
		merges: "Silently retry slow uploads to the backup server when the network is busy",
		apart:  "Silently retry slow uploads to the backup server",
		reason: Wording,
	},
	{
		name:   "the shorter is mostly vague",
		text:   "Retry slow uploads when the server is busy",
		merges: "Generally retry slow uploads",
		apart:  "However, generally try again to retry slow uploads",
		reason: Wording,
	},
	{
		name:   "the shorter has more sub-bullets",
		text:   "Sort old logs by size and by date, then print a summary",
		merges: "Sort old logs by size and by date",
		apart:  "Sort old logs\n- by size\n- by date",
		reason: Wording,
	},
	{
		name:   "the shorter has a sub-bullet and a word of its own",
		text:   "Sort old server logs, then print a summary\n- by size\n- by date",
		merges: "Sort old server logs\n- by size\n- by date",
		apart:  "Sort old server logs\n- by size\n- by date\n  silently",
		reason: Wording,
	},
	{
		name:   "one word for another",
		text:   "Sort old server logs in the backup folder by size",
		merges: "Sort old server logs in the backup folder by size and date",
		apart:  "Sort old server logs in the backup folder by date",
		reason: Wording,
	},
	{
		name:   "a few words for one",
		text:   "Sort old server logs in the backup folder by size",
		merges: "Sort old server logs in the backup folder by size, then by owner name",
		apart:  "Sort old server logs in the backup folder by owner name",
		reason: Wording,
	},
	{
		name:   "another word before one noun",
		text:   "Retry slow uploads from the typed client when the server is busy",
		merges: "When the server is busy, retry slow uploads from the client",
		apart:  "The dynamic client retries slow uploads when the server is busy",
		reason: Wording,
	},
	{
		name:   "a word that narrows a short note",
		text:   "Add a batch size metric",
		merges: "Add a batch size metric to the dashboard",
		apart:  "Add a batch size limit metric",
		reason: Wording,
	},
	{
		name:   "a sort that narrows a short note",
		text:   "Add a sensor for water levels",
		merges: "Add a sensor feature for water levels",
		apart:  "Add a binary sensor for water levels",
		reason: Wording,
	},
	{
		name:   "a mention in passing",
		text:   "Retry slow uploads",
		merges: "Retry slow uploads, and rewrite the network layer storage engine",
		apart:  "Rewrite the network layer storage engine, and retry slow uploads",
		reason: Wording,
	},
	{
		name:   "a mention in a sub-bullet",
		text:   "Retry slow uploads",
		merges: "Network work: we retry slow uploads",
		apart:  "Network work\n- and retry slow uploads",
		reason: Wording,
	},
	{
		name:   "another object",
		text:   "Add nested log groups",
		merges: "Add nested log groups for tests",
		apart:  "Add tests for nested log groups",
		reason: Wording,
	},
	{
		name:   "a directory for an update",
		text:   "Bump libtide from 1.1 to 1.2",
		merges: "Bump libtide from 1.1 to 1.2 for speed",
		apart:  "Bump libtide from 1.1 to 1.2 in /docs",
		reason: Wording,
	},
	{
		name:   "a scope before code",
		text:   "`moor` prints old server logs",
		merges: "`moor` prints old server logs to the console",
		apart:  "client: `moor` prints old server logs",
		reason: Wording,
	},

	// Kinds.
	{
		name:   "a heading may change, unless it removes",
		text:   "added|Nested log groups",
		merges: "fixed|Nested log groups",
		apart:  "removed|Nested log groups",
		reason: Kind,
	},
	{
		name:   "a verb outweighs its heading",
		text:   "added|Add nested log groups",
		merges: "removed|Add nested log groups",
		apart:  "known-issue|Add nested log groups",
		reason: Kind,
	},

	// Cut texts.
	{
		name:   "a cut needs one whole word",
		text:   "Retry slow uploads when the server is busy",
		merges: "Retry sl...",
		apart:  "Ret...",
		reason: Generic,
	},
	{
		name:   "a cut without a mark ends in a stump",
		text:   "Keep old server logs in the ready queue of 2 workers",
		merges: "Keep old server logs in the ready queu",
		apart:  "Keep old server logs in the read",
		reason: Wording,
	},
	{
		name:   "a whole text never yields to a cut one",
		text:   "Slow uploads are retried",
		merges: "Retry slow uploads...",
		apart:  "Retry slow uploads when the server is...",
		reason: Wording,
	},
}
