package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/markup"
)

// longestNote is the size in bytes above which only canonical equality counts.
const longestNote = 64 << 10

// A Reader makes Forms. It is not safe for concurrent use, but Forms of different Readers can be compared.
type Reader struct {
	chunks map[string]*chunk // By their text.
	words  map[string]*word  // By their text.

	// Most texts are only sketched, so each is read into the memory of the one before.
	current Form
	wordIDs []uint32 // The ids of the distinct words that matter in the current form.
	byID    []uint64 // Its tokens, each as its id above its index, so that they sort by id.

	copies []uint32 // The Words of the latest sketches.
}

// NewReader returns a Reader that knows no words yet, with room for those of so many notes.
func NewReader(notes int) *Reader {
	const (
		newWordsPerNote = 6
		usualVocabulary = 8192
	)
	size := min(newWordsPerNote*notes, usualVocabulary)
	return &Reader{chunks: make(map[string]*chunk, size), words: make(map[string]*word, size)}
}

// Form reads a text without trailer, whose heading or prefix gives it the kind.
func (r *Reader) Form(text string, kind dialect.Kind) *Form {
	form := *r.read(text, kind)
	form.tokens = slices.Clone(form.tokens)
	form.scope = slices.Clone(form.scope)
	return &form
}

// read returns a Form that the next call overwrites.
func (r *Reader) read(text string, kind dialect.Kind) *Form {
	r.limitVocabulary()
	f := &r.current
	*f = Form{Text: text, Opaque: len(text) > longestNote, tokens: f.tokens[:0], scope: f.scope[:0]}

	f.undecoded = !markup.IsASCII(text) && strings.ContainsRune(text, utf8.RuneError)

	text = cite.WithoutBackports(text)
	prefix := dialect.ReadPrefix(text)
	f.prefix = prefix.Kind
	f.label = labelOf(kind, prefix.Kind)
	r.readScope(prefix)

	bodyStart := len(f.tokens)
	text, f.Cut = cite.CutMark(text[prefix.End:])
	r.readWords(text)
	f.markNames(bodyStart)
	r.readPhrases(bodyStart)
	if first := f.opening(); first != nil {
		f.verb = first.action
	}
	r.takeFingerprint()
	return f
}

// limitVocabulary starts afresh once the Reader knows very many words, which bounds its memory.
// Most of those are names that never come again, and the common ones are soon read anew.
func (r *Reader) limitVocabulary() {
	const mostChunks = 1 << 17
	if len(r.chunks) > mostChunks {
		clear(r.chunks)
		clear(r.words)
	}
}

// labelOf returns what a heading and a prefix say was done, or "". A kind such
// as "security" says only why a change matters, so it is no label.
func labelOf(heading, prefix dialect.Kind) dialect.Kind {
	kind := dialect.Resolve(heading, prefix)
	switch {
	case kind.IsAction(), kind == dialect.KnownIssue, kind == dialect.Docs:
		return kind
	case prefix.IsAction():
		return prefix
	}
	return ""
}

// readScope reads the words of a prefix that say where a change was made. The "deps" of "chore(deps):" does not.
func (r *Reader) readScope(prefix dialect.Prefix) {
	f := &r.current
	r.readWords(prefix.Type)
	typeWords := len(f.tokens)
	f.scopedToDependencies = dialect.KindOfLabel(prefix.Scope) == dialect.Dependencies
	if !f.scopedToDependencies {
		r.readWords(prefix.Scope)
	}
	f.namesPart = len(f.tokens) > typeWords
	for i := range f.tokens {
		t := &f.tokens[i]
		t.inScope, t.spellingCounts = true, i >= typeWords
		spellsOutAcronym := t.class == padding && t.word.class != padding
		if t.class == filler || spellsOutAcronym {
			continue
		}
		// A word such as "support" pads a sentence, but in a scope it names something.
		t.class = max(t.class, name)
		f.scope = append(f.scope, t.key)
	}
	f.listsScopes = strings.Contains(prefix.Scope, ",")
	if f.listsScopes {
		slices.Sort(f.scope)
	}
}

// readWords appends the words of a text to the current form.
func (r *Reader) readWords(text string) {
	if text == "" {
		return
	}
	f := &r.current
	text = markup.Unify(markup.Plain(text))
	inCode := false
	opensSentence := true
	for start, end := nextChunk(text, 0); start < len(text); start, end = nextChunk(text, end) {
		if !inCode && isSubBullet(text, start, end) {
			f.bullets = append(f.bullets, len(f.tokens))
			opensSentence = true
			continue
		}
		c := r.chunk(text[start:end])
		var code *word
		if inCode || c.hasBacktick {
			code = r.codeWord(c)
		}
		f.appendChunk(c, code, opensSentence)
		if c.togglesCode {
			inCode = !inCode
		}
		opensSentence = c.endsSentence
	}
}

// nextChunk returns the bounds of the next run of bytes that are neither spaces
// nor control characters. If there is none, start is len(text).
func nextChunk(text string, from int) (start, end int) {
	start = from
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end = start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return start, end
}

// isSubBullet reports whether text[start:end] is a list marker that opens a line other than the first.
func isSubBullet(text string, start, end int) bool {
	const longestMarker = len("10.")
	if end-start > longestMarker {
		return false
	}
	opensLine := strings.HasSuffix(strings.TrimRight(text[:start], " "), "\n")
	return opensLine && markup.Bullet(text[start:]) != ""
}

// chunk returns the Reader's one chunk for a text.
func (r *Reader) chunk(text string) *chunk {
	c := r.chunks[text]
	if c == nil {
		c = r.newChunk(strings.Clone(text)) // Copies lie close together, and the originals all over a large file.
		r.chunks[c.text] = c
	}
	return c
}

// word returns the Reader's one word for a spelling.
func (r *Reader) word(text string) *word {
	w := r.words[text]
	if w != nil {
		return w
	}
	w = newWord(text)
	r.words[text] = w
	return w
}

// appendChunk appends a token for each word of a chunk. Code is its spelling in a code span, or nil outside one.
func (f *Form) appendChunk(c *chunk, code *word, opensSentence bool) {
	if c.spaceless {
		f.Opaque = true
	}
	words := c.words
	if len(words) == 0 && code != nil {
		words = []word{*code} // In a code span, bare punctuation is a word.
	}
	for i := range words {
		w := &words[i]
		followsNumber := w.mayBeUnit() && f.endsInNumber()
		f.tokens = append(f.tokens, token{}) // It is filled in place, which spares a copy for every word.
		t := &f.tokens[len(f.tokens)-1]
		t.word, t.class, t.opensSentence, t.endsClause = w, w.class, opensSentence, c.endsClause
		switch {
		case code != nil:
			t.code = code
			t.class = max(w.class, name)
		case followsNumber:
			t.code = w // Case counts in a unit: "10 Mb" is not "10 MB".
			t.class = measure
		case c.quoted, w.isCapitalisedAsName(opensSentence):
			t.class = max(w.class, name)
		}
	}
	if c.acronym {
		f.markSpeltOut()
	}
}

func (w *word) mayBeUnit() bool { return w.class == name && len(w.text) <= longestUnit }

func (f *Form) endsInNumber() bool {
	return len(f.tokens) > 0 && isDigit(f.tokens[len(f.tokens)-1].text[0])
}

// isCapitalisedAsName reports whether a word's capitals make it a name. They do
// in "the Window type" and "an A record", but not in "Window sizes" and "A record", where they open the sentence.
func (w *word) isCapitalisedAsName(opensSentence bool) bool {
	if !w.capitalised {
		return false
	}
	if w.class == filler {
		allCapitals := w.text == strings.ToUpper(w.text)
		return allCapitals && (len(w.text) > 1 || !opensSentence)
	}
	return w.class >= padding && !opensSentence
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

// markNames finds the small or ordinary words that their place shows to be
// names: the "with" of "formatting of with statements", the "colors" of "Bump colors to v4".
func (f *Form) markNames(bodyStart int) {
	renames := false
	for i := bodyStart; i < len(f.tokens); i++ {
		t := &f.tokens[i]
		isInside := i > bodyStart && i+1 < len(f.tokens)
		switch {
		case isInside && t.class == filler && f.isKeyword(i):
			t.class, t.spellingCounts = name, true
		case renames && t.class > action:
			t.spellingCounts = true
		case isInside && t.class != filler:
			t.spellingCounts = f.isPackage(i) || f.isNamedByNext(i) || f.isUpdateAsNoun(i)
		}
		renames = (renames || t.key == "rename") && !t.endsClause
	}
}

// isNamedByNext reports whether the word after token i says what it is the name of, as in "the tags option".
func (f *Form) isNamedByNext(i int) bool {
	t := &f.tokens[i]
	if t.misspelt || t.endsClause {
		return false
	}
	return f.tokens[i+1].namesSortOfName && f.tokens[i-1].class <= action
}

// isUpdateAsNoun reports whether token i reads as in "Fix the upgrade". Only as verbs are "update" and "upgrade" one.
func (f *Form) isUpdateAsNoun(i int) bool {
	before, t := &f.tokens[i-1], &f.tokens[i]
	isUpdate := t.class == padding && t.key == "update"
	return isUpdate && (before.isArticle() || before.class == action)
}

// isKeyword reports whether the filler at token i, which is neither first nor last, stands where
// only a noun can. The "for" of "the for loop" does, and that of "wait for tugs" does not.
func (f *Form) isKeyword(i int) bool {
	before, t, after := &f.tokens[i-1], &f.tokens[i], &f.tokens[i+1]
	if (after.key == "locale" || after.key == "translation") && t.mayBeLanguageCode() {
		return true
	}
	if before.class > action || before.endsClause {
		return false
	}
	isLocale := after.class > padding && t.mayBeLanguageCode()
	if before.key != "of" && !before.isArticle() {
		return isLocale && before.action == dialect.Added && before.opensSentence // "Add it translations".
	}
	if t.key == "this" {
		return after.isPreposition() // "The value of this in callbacks".
	}
	return isLocale || t.isPreposition() || t.key == "with"
}

// mayBeLanguageCode reports whether a filler is spelt like the code of a language, such as Italian or Icelandic.
func (t *token) mayBeLanguageCode() bool {
	return slices.Contains([]string{"am", "be", "is", "it", "so"}, t.folded)
}

// isPackage reports whether token i reads as in "colors to v4" or "Update colors to", and not as in "colors to beta".
func (f *Form) isPackage(i int) bool {
	noun, preposition := &f.tokens[i], &f.tokens[i+1]
	leadsOn := preposition.class <= vague && (preposition.key == "to" || preposition.key == "from")
	if !leadsOn || !noun.mayBeCommonNoun() {
		return false
	}
	version := f.after(i + 1)
	leadsToVersion := version != nil && version.class == measure && !isLetters(version.key)
	return leadsToVersion || f.tokens[i-1].key == "update"
}

// readPhrases gives each listed phrase, such as "no longer", its meaning.
func (r *Reader) readPhrases(bodyStart int) {
	f := &r.current
	for i := bodyStart; i < len(f.tokens); i++ {
		if f.postpones(i) {
			f.tokens[i].class = measure
		}
		for _, phrase := range f.tokens[i].phrases {
			end, ok := f.findPhrase(i, phrase)
			if ok {
				r.replacePhrase(f.tokens[i:end], phrase.Meaning)
				break
			}
		}
	}
}

// postpones reports whether token i is a "will" that puts an action off. It is
// in "will be removed", which is not "is removed", but not in "will now remove" or "will wait".
func (f *Form) postpones(i int) bool {
	if f.tokens[i].class != padding || f.tokens[i].key != "will" {
		return false
	}
	verb := f.nextContent(i)
	if verb == none || f.tokens[i+1].key == "now" {
		return false
	}
	willBeEnabled := f.tokens[i+1].key == "be" && f.tokens[verb].key == "enable"
	return f.tokens[verb].class == action || willBeEnabled
}

// findPhrase reports whether a phrase of several words starts at token start,
// and returns the index after it. Articles within it are ignored.
func (f *Form) findPhrase(start int, phrase english.Phrase) (end int, ok bool) {
	end = start
	for _, want := range phrase.Words {
		if end < len(f.tokens) && f.tokens[end].isArticle() {
			end++
		}
		if end == len(f.tokens) || !f.tokens[end].readsAs(want) {
			return 0, false
		}
		end++
	}
	if end-start <= 1 {
		return 0, false // A synonym of one word is already in the key.
	}
	return end, phrase.Meaning != "fix" || f.endsNoun(end-1)
}

// readsAs reports whether the token is the given word or a form of it, outside code.
func (t *token) readsAs(word string) bool {
	return t.code == nil && (t.key == word || t.folded == word)
}

// endsNoun reports whether token i is the last word of its noun. The "issue" of
// "Fix issue where tugs stall" is, and that of "Fix issue comments" is not.
func (f *Form) endsNoun(i int) bool {
	next := f.after(i)
	if next == nil || f.tokens[i].endsClause || f.tokens[i-1].isArticle() {
		return true
	}
	return !next.mayBeCommonNoun() || next.key == "when" || strings.HasSuffix(next.folded, "ing")
}

// replacePhrase puts a phrase's meaning, if it has one, in its first token, and
// makes filler of the others. No token is removed, so indexes stay valid.
func (r *Reader) replacePhrase(tokens []token, meaning string) {
	for i := range tokens {
		text := "the"
		if i == 0 && meaning != "" {
			text = meaning
		}
		w := r.word(text)
		tokens[i].word = w
		tokens[i].class = w.class
	}
}
