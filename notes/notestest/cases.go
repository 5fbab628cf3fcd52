package notestest

import "github.com/notefold/notefold/notes"

// A Case is the changes of one release that are easy to get wrong, and the right answer for them.
type Case struct {
	Name string
	// Notes are the input, the oldest first. Each stands for a merged pull
	// request: Text is its title, and its only reference is its number.
	Notes []notes.Note
	// Net is set where the answer holds only for a generator that lists net changes, as [dedupe.Options.Net]
	// does. EveryStep is set where it holds only for one that does not. With neither, it holds for both.
	Net, EveryStep bool

	// Groups holds the indexes in Notes of each change that stands more than once.
	// Cancelled holds those of the notes that undo each other. Both levels of each are in ascending order.
	Groups, Cancelled [][]int
	// Want is the list that is left, in the order of Notes. [notes.Format] makes Markdown of it for
	// [Diff]. The texts are those of Notes, so a generator that restyles them must restyle Want too.
	Want []notes.Note
}

// Cases returns new copies of these cases. Later versions may add more.
//
//   - "route-controller": one fix, picked onto a branch under a new number and in another tense.
//   - "cut-title": titles that a tool cut off. One fits two other notes, so it joins neither.
//   - "look-alikes": notes that are a letter, a number or a verb apart, and must stay apart.
//   - "revert": a revert that quotes its change whole, and is no duplicate of it.
//   - "bump-chain": steps of one dependency, which are no duplicates either.
//   - "revert-net": the change and its revert cancel out, but a revert of shipped work stays.
//   - "bump-chain-net": the steps become one line, but not with those of another name or folder.
func Cases() []Case {
	return []Case{routeController(), cutTitle(), lookAlikes(), revert(), bumpChain(), revertNet(), bumpChainNet()}
}

func routeController() Case {
	const title = "Fix: Route controller must refresh its routes after a node changes address"
	merged := pull(title, 116360, 116361)
	merged.Kind = notes.Fixed // The title's prefix says so.
	return Case{
		Name: "route-controller",
		Notes: []notes.Note{
			pull(title, 116360),
			pull("Fixed route controller must refresh its routes after a node changes address", 116361),
		},
		Groups: [][]int{{0, 1}},
		Want:   []notes.Note{merged},
	}
}

func cutTitle() Case {
	const whole = "Stop the pilot roster from dropping night shifts that cross the change to summer time"
	others := func() []notes.Note {
		return []notes.Note{
			pull("Correct the weight shown for refrigerated containers", 2230),
			pull("Correct the weight shown for empty trailers", 2231),
			cut(pull("Correct the weight shown for...", 2247)),
		}
	}
	twins := []notes.Note{
		cut(pull("Stop the pilot roster from dropping night shifts that cross the chang…", 2204)),
		pull(whole, 2204),
	}
	return Case{
		Name:   "cut-title",
		Notes:  append(twins, others()...),
		Groups: [][]int{{0, 1}},
		Want:   append([]notes.Note{pull(whole, 2204)}, others()...),
	}
}

func lookAlikes() Case {
	list := func() []notes.Note {
		return []notes.Note{
			pull("Build with Go 1.20.4", 11),
			pull("Test with Go 1.20.4", 12),
			pull("Add TLS support to the crane gateway", 19),
			pull("Fix TLS support in the crane gateway", 25),
			pull("Move bookings from the ledger to the archive", 40),
			pull("Move bookings from the archive to the ledger", 41),
			pull("Listen on IPv4 when the gate has no name", 50),
			pull("Listen on IPv6 when the gate has no name", 51),
			pull("Add a `--quiet` flag to wharfctl for use in nightly scripts", 60),
			pull("Add a `--quiet` flag to wharfutl for use in nightly scripts", 61),
			pull("Fix a hang when the ledger volume is mounted during a backup", 70),
			pull("Fix a hang when the ledger volume is unmounted during a backup", 71),
		}
	}
	return Case{Name: "look-alikes", Notes: list(), Want: list()}
}

func reverts() []notes.Note {
	return []notes.Note{
		pull("Accept payment in fuel vouchers at the north quay", 1310),
		pull("Open the barrier for registered bicycles", 1316),
		pull(`Revert "Accept payment in fuel vouchers at the north quay (#1310)"`, 1342),
		pull(`Revert "Weigh lorries before they board (#1120)"`, 1345),
	}
}

func revert() Case { return Case{Name: "revert", Notes: reverts(), EveryStep: true, Want: reverts()} }

func revertNet() Case {
	list := reverts()
	return Case{
		Name:      "revert-net",
		Notes:     reverts(),
		Net:       true,
		Cancelled: [][]int{{0, 2}},
		Want:      []notes.Note{list[1], list[3]},
	}
}

func bumps() []notes.Note {
	return []notes.Note{
		pull("Bump ropeline-cli from 2.4.1 to 2.4.2", 631),
		pull("Bump ropeline from 2.4.2 to 2.4.3 in /docs", 635),
		pull("Bump ropeline from 2.4.1 to 2.4.2", 640),
		pull("Bump ropeline from 2.4.2 to 2.9.0", 652),
		pull("Bump ropeline from 2.9.0 to 2.10.0", 667),
	}
}

func bumpChain() Case {
	return Case{Name: "bump-chain", Notes: bumps(), EveryStep: true, Want: bumps()}
}

func bumpChainNet() Case {
	list := bumps()
	return Case{
		Name:   "bump-chain-net",
		Notes:  bumps(),
		Net:    true,
		Groups: [][]int{{2, 3, 4}},
		Want:   []notes.Note{list[0], list[1], pull("Bump ropeline from 2.4.1 to 2.10.0", 640, 652, 667)},
	}
}

// pull returns the note of one or more pull requests.
func pull(title string, numbers ...int) notes.Note {
	note := notes.Note{Text: title}
	for _, number := range numbers {
		note.Refs = append(note.Refs, notes.Ref{Number: number})
	}
	return note
}

func cut(note notes.Note) notes.Note {
	note.Truncated = true
	return note
}
