// Package cite separates a note's text from what it cites (pull requests, issues,
// commits, tickets, authors and SIGs), and adds citations in the note's own style.
//
// # Reading
//
// An [Entry] looks for citations in three places:
//
//	abc1234: Retry the booking, backport of #9 (#12, @ann)
//	-------                     -------------- -----------
//	lead                        in the text    trailer
//
// The lead (lead.go) is read forwards from the bullet. The trailer (trailer.go) is read
// backwards from the end of the note or of its first paragraph (place.go), and may
// have been cut off (cut.go). Both are left out of [Entry.Text]. A reference in the text
// (intext.go) stays there.
//
// Whatever is taken for a citation no longer tells two notes apart. If "(Google Drive)"
// were read as a person, "Retry uploads (Google Drive)" would merge with "Retry uploads
// (Amazon Drive)". So a shape that could be a part of the sentence stays text, and
// the price is a missed merge.
//
// [Mentions] finds every reference in a text, whatever its part in the sentence.
//
// # Writing
//
// Each [Citation] remembers where and how it was written. [Gains] uses that to insert the
// citations of other notes beside their likes, and changes no other byte. A [Set] tells
// whether a rewritten note still cites all that it should.
package cite
