package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
)

// A Reader makes Forms. It is not safe for concurrent use, but Forms of different Readers can be compared.
type Reader struct {
	chunks   map[string]*chunk
	words    map[string]*word
	meanings map[string]*meaning

	serial   int // Counts the texts read.
	scratch  Form
	distinct []uint32 // The ids of its words that matter.
	ids      []uint32
}

// NewReader returns a Reader that knows no words yet, with room for those of so many notes.
func NewReader(notes int) *Reader {
	size := min(6*notes, 1<<13)
	return &Reader{chunks: make(map[string]*chunk, size), words: make(map[string]*word, size), meanings: make(map[string]*meaning, size)}
}

// Form reads a text without trailer, whose heading or prefix gives it the kind.
func (r *Reader) Form(text string, kind dialect.Kind) *Form {
	form := *r.read(text, kind)
	form.tokens, form.scope = slices.Clone(form.tokens), slices.Clone(form.scope)
	return &form
}

// read returns a Form that the next call overwrites.
func (r *Reader) read(text string, kind dialect.Kind) *Form {
	f := &r.scratch
	*f = Form{Text: text, tokens: f.tokens[:0], scope: f.scope[:0], Opaque: len(text) > longestNote}
	r.distinct = r.distinct[:0]
	text = cite.WithoutBackports(text)
	prefix := dialect.ReadPrefix(text)
	if kind = dialect.Resolve(kind, prefix.Kind); kind.IsAction() || kind == dialect.KnownIssue || kind == dialect.Docs {
		f.label = kind
	} else if prefix.Kind.IsAction() {
		f.label = prefix.Kind
	}
	f.prefix = prefix.Kind
	r.readWords(prefix.Type)
	if dialect.KindOfLabel(prefix.Scope) != dialect.Dependencies {
		r.readWords(prefix.Scope)
	}
	for i := range f.tokens {
		t := &f.tokens[i]
		t.inScope = true
		// A word such as "support" pads a sentence, but in a scope it names something.
		if madePadding := t.class == padding && t.word.class != padding; t.class != filler && !madePadding {
			t.class, f.scope = max(t.class, name), append(f.scope, t.key)
		}
	}
	if strings.Contains(prefix.Scope, ",") {
		slices.Sort(f.scope)
	}
	body := len(f.tokens)
	text, f.Cut = cite.CutMark(text[prefix.End:])
	r.readWords(text)
	f.markNames(body)
	r.readPhrases(body)
	if first := f.opening(); first != nil {
		f.verb = first.action
	}
	r.sumUp()
	return f
}

// sumUp sets the form's print, in which each word counts once.
func (r *Reader) sumUp() {
	f := &r.scratch
	r.serial++
	for i := range f.tokens {
		if t := &f.tokens[i]; t.class != padding && t.meaning.lastSeen != r.serial {
			f.print, t.meaning.lastSeen = f.print+t.letters, r.serial
			if t.word.class > padding {
				r.distinct = append(r.distinct, t.id)
			}
		}
	}
}

func (r *Reader) word(text string) *word {
	w := r.words[text]
	if w == nil {
		w = newWord(text)
		if w.meaning = r.meanings[w.key]; w.meaning == nil {
			w.meaning = new(meaning)
			r.meanings[w.key] = w.meaning
		}
		r.words[text] = w
	}
	return w
}

func (r *Reader) readWords(text string) {
	if text == "" {
		return
	}
	f := &r.scratch
	text = markup.Unify(markup.Plain(text))
	inCode, opens := false, true
	for start, end := 0, 0; start < len(text); start = end + 1 {
		for end = start; end < len(text) && text[end] > ' '; {
			end++
		}
		if end == start {
			continue
		}
		if end-start <= 3 && !inCode && startsLine(text, start) && markup.Bullet(text[start:]) != "" {
			opens, f.bullets = true, append(f.bullets, len(f.tokens))
			continue
		}
		c := r.chunks[text[start:end]]
		if c == nil {
			c = r.newChunk(text[start:end])
			r.chunks[text[start:end]] = c
		}
		var code *word
		if inCode || c.hasCode {
			code = r.codeWord(c)
		}
		f.add(c, code, opens)
		inCode, opens = inCode != c.togglesCode, c.endsSentence
	}
}

func startsLine(text string, i int) bool {
	before := strings.TrimRight(text[:i], " ")
	return before != "" && before[len(before)-1] == '\n'
}

// add appends the words of a chunk. Code is its spelling in a code span, or nil outside one.
func (f *Form) add(c *chunk, code *word, opens bool) {
	f.Opaque = f.Opaque || c.spaceless
	words := c.words
	if len(words) == 0 && code != nil {
		words = []*word{code}
	}
	for _, w := range words {
		n := len(f.tokens)
		f.tokens = append(f.tokens, token{})
		t := &f.tokens[n]
		t.word, t.class, t.opens, t.endsClause = w, w.class, opens, c.endsClause
		switch {
		case code != nil:
			t.code, t.class = code, max(t.class, name)
		case n > 0 && len(w.text) <= 3 && w.class == name && isDigit(f.tokens[n-1].text[0]):
			t.code, t.class = w, measure // "10 Mb" is not "10 MB".
		case c.quoted, w.capital && (w.class >= padding && !opens || w.class == filler && w.isAcronym(opens)):
			t.class = max(t.class, name)
		}
	}
	if c.gloss {
		f.markSpeltOut()
	}
}

// markSpeltOut makes padding of the words that the last token abbreviates, as in "Pull Request (PR)".
func (f *Form) markSpeltOut() {
	last := len(f.tokens) - 1
	acronym := f.tokens[last].folded
	if last < len(acronym) {
		return
	}
	words := f.tokens[last-len(acronym) : last]
	for i := range words {
		if words[i].folded[0] != acronym[i] || words[i].code != nil {
			return
		}
	}
	for i := range words {
		words[i].class = padding
	}
}

// isAcronym tells "IN" and the "A" of "A record" from filler.
func (w *word) isAcronym(opens bool) bool {
	return w.text == strings.ToUpper(w.text) && (len(w.text) > 1 || !opens)
}
