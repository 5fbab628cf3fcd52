package notes

import (
	"github.com/notefold/notefold/internal/outline"
)

// readMarkdown has other cores read the notes, while this one reads the headings further down.
func (log *Changelog) readMarkdown(text string) {
	o := outline.Scan(text)
	defer o.Recycle()
	crew := startCrew(o)
	o.ReadHeadings(crew.add)
	log.addOutline(o)
	log.checkEncoding(text)
	log.Notes = crew.finish()
}

func (log *Changelog) addOutline(o *outline.Outline) {
	log.Releases = make([]Release, 0, len(o.Releases))
	for _, r := range o.Releases {
		log.Releases = append(log.Releases, Release{Line: r.Heading.Line, Version: r.Version, Date: r.Date})
	}
	for _, p := range o.Problems {
		log.report(p.Line, p.Code, p.Message)
	}
}
