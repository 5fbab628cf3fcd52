package rollup

import (
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Some files open with an index that has a row of links for each series: "Betas: [2.0.0-beta.1](#200-beta1) | …".
// A contents line goes with its heading, but such a row has words of its own, so a person must edit it.

// readIndex returns for each version the blocks above the releases whose rows link to it.
func readIndex(doc *rewrite.Document) map[version.Version][]int {
	rows := map[version.Version][]int{}
	for i := range doc.Releases[0].Block {
		for line := range strings.Lines(doc.Source(i)) {
			line = strings.TrimSpace(line)
			line = strings.TrimSpace(strings.TrimPrefix(line, markup.Bullet(line)))
			for link := range markup.Links(line, nil) {
				isContentsLine := link.Start == 0 && link.End == len(line)
				if v, ok := version.Parse(link.Label); ok && !isContentsLine && strings.HasPrefix(link.URL, "#") {
					rows[v] = append(rows[v], i)
				}
			}
		}
	}
	return rows
}

// reviewIndex passes over a file of several products, where a version does not say whose it is.
func (r *rollup) reviewIndex() {
	if r.final.Release.ProductKey != "" {
		return
	}
	for _, pre := range r.prereleases {
		for _, i := range r.index()[pre.Release.Number] {
			r.reportOnce(i, "this line links to a pre-release of "+r.version+", which is gone: edit or remove it")
		}
	}
}
