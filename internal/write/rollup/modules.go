package rollup

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// joinModules leaves each module once in the dependency lists of some releases, with its net change. They
// come oldest first. The lists are those of Kubernetes: "Added", "Changed" and "Removed" below "Dependencies".
func joinModules(doc *rewrite.Document, plan *rewrite.Plan, releases []*fold.Tree) {
	var blocks []int
	var entries []netting.Module
	for _, release := range releases {
		for _, i := range release.Blocks() {
			s := doc.SectionOf(i)
			isListed := doc.Blocks[i].Kind == block.Item && !doc.IsNote(i) && !doc.Opens(i)
			if isListed && s.Context().Kind == dialect.Dependencies && s.Kind != dialect.Dependencies {
				blocks, entries = append(blocks, i), append(entries, moduleAt(doc, i))
			}
		}
	}
	for _, net := range netting.Modules(entries) {
		if len(net.Entries) > 1 {
			joinModule(doc, plan.Decide(blocks[net.Entries[0]]), net, blocks)
		}
	}
}

func moduleAt(doc *rewrite.Document, i int) netting.Module {
	return netting.Module{Section: doc.SectionOf(i).Kind, Text: doc.Body(i)}
}

// joinModule writes a module's net change over an entry in the right list, and removes its other entries.
// Where no entry stands in that list, they all stay.
func joinModule(doc *rewrite.Document, decision *rewrite.Decision, net netting.NetModule, blocks []int) {
	isInRightList := func(n int) bool { return moduleAt(doc, blocks[n]).Section == net.Section }
	stays := slices.IndexFunc(net.Entries, isInRightList)
	if stays < 0 && net.Text != "" {
		return
	}
	for position, n := range net.Entries {
		switch i := blocks[n]; {
		case position != stays:
			decision.Remove(i, "a step of a module, which is listed with its net change")
		case net.Text != doc.Body(i):
			decision.Replace(i, doc.Bullet(i)+net.Text)
			decision.Report(i, changelog.CodeChanged, "changed this line to the module's net change")
		}
	}
}
