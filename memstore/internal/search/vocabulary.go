package search

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/viterin/vek/vek32"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

const (
	// A word of a question also stands for up to kinWords words of the history whose likeness
	// to it is at least minLikeness.
	kinWords    = 8
	minLikeness = 0.3
	// More bytes than longestWord are a run of unspaced script, or data.
	longestWord = 100
)

// vocabulary finds the words of a history that mean what a word of a question means: its other
// forms ("ran" for "run") and, with an embedder, its kin ("puppy" for "dog").
type vocabulary struct {
	// seen holds each word, and whether a person has used it.
	seen map[string]bool
	// forms holds the index terms that share an english.Stem.
	forms map[string][]string
	// terms and spellings list each term that people used, with its first spelling.
	terms, spellings []string
	listed           map[string]bool

	mu      sync.Mutex
	vectors [][]float32
}

func newVocabulary() vocabulary {
	return vocabulary{seen: map[string]bool{}, forms: map[string][]string{}, listed: map[string]bool{}}
}

// Scripts from Thai on may set no space around a Latin word.
const firstUnspaced = 0x0E00

var latinRun = regexp.MustCompile(`\p{Latin}[\p{Latin}\p{M}\d'’]*`)

// wordsOf cuts a text into lower-case words. A contraction gives its first part.
func wordsOf(text string) []string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= firstUnspaced && unicode.IsLetter(r) }) {
		text = latinRun.ReplaceAllString(text, " $0 ")
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r != '\'' && r != '’' && !unicode.In(r, unicode.L, unicode.N, unicode.M)
	})
	for i, w := range words {
		w = strings.Trim(strings.ReplaceAll(w, "’", "'"), "'")
		if head, tail, ok := strings.Cut(w, "'"); ok && tail == "t" {
			w = "not"
		} else if ok && len(tail) <= 2 {
			w = head
		}
		words[i] = w
	}
	return slices.DeleteFunc(words, func(w string) bool { return w == "" })
}

// learn notes words. Only those of people are embedded: an assistant's essays would cost far more.
func (v *vocabulary) learn(words []string, byPerson bool) {
	for _, w := range words {
		was, seen := v.seen[w]
		known := seen && (was || !byPerson)
		if known || len(w) > longestWord {
			continue
		}
		v.seen[w] = byPerson
		terms := retrieval.Terms(w)
		if len(terms) != 1 || english.IsStop(w) {
			continue
		}
		if stem := english.Stem(w); !slices.Contains(v.forms[stem], terms[0]) {
			v.forms[stem] = append(v.forms[stem], terms[0])
		}
		if byPerson && hasKin(w) && !v.listed[terms[0]] {
			v.listed[terms[0]] = true
			v.terms, v.spellings = append(v.terms, terms[0]), append(v.spellings, w)
		}
	}
}

// hasKin leaves out numbers and codes, whose neighbours in meaning are other, wrong ones.
func hasKin(word string) bool {
	return len(word) > 2 && len(word) < 30 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.Is(unicode.Latin, r) })
}

// widen adds to the Forms of each word. The embedder may be nil.
func (v *vocabulary) widen(ctx context.Context, e model.Embedder, words []Word) error {
	var texts []string
	for _, w := range words {
		for _, term := range v.forms[english.Stem(w.Text)] {
			w.Forms[term] = 1
		}
		texts = append(texts, w.Text)
	}
	if e == nil || len(v.terms) == 0 || len(words) == 0 {
		return nil
	}
	if err := v.embed(ctx, e); err != nil {
		return err
	}
	asked, err := embedAll(ctx, e, texts, len(v.vectors[0]))
	if err != nil {
		return err
	}
	for i, w := range words {
		if !hasKin(w.Text) {
			continue
		}
		kin := v.kin(asked[i])
		for _, k := range kin[:min(len(kin), kinWords)] {
			w.Forms[v.terms[k.At]] = max(w.Forms[v.terms[k.At]], k.Score)
		}
	}
	return nil
}

// kin measures likeness from the mean cosine up to 1, since models differ in how alike they find
// two unrelated words.
func (v *vocabulary) kin(vector []float32) []retrieval.Scored {
	likeness, mean := make([]float64, len(v.vectors)), 0.0
	for i, other := range v.vectors {
		likeness[i] = float64(vek32.Dot(vector, other))
		mean += likeness[i] / float64(len(v.vectors))
	}
	for i, cosine := range likeness {
		if likeness[i] = min(1, (cosine-mean)/max(1-mean, 0.01)); likeness[i] < minLikeness {
			likeness[i] = 0
		}
	}
	return retrieval.Rank(likeness)
}

func (v *vocabulary) embed(ctx context.Context, e model.Embedder) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.vectors) == len(v.spellings) {
		return nil
	}
	width := 0
	if len(v.vectors) > 0 {
		width = len(v.vectors[0])
	}
	more, err := embedAll(ctx, e, v.spellings[len(v.vectors):], width)
	v.vectors = append(v.vectors, more...)
	return err
}

// embedAll requires a vector for each text, all of one width: the given one, unless that is 0.
func embedAll(ctx context.Context, e model.Embedder, texts []string, width int) ([][]float32, error) {
	vectors, err := e.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	if width == 0 && len(vectors) > 0 {
		width = len(vectors[0])
	}
	if width == 0 || len(vectors) != len(texts) || slices.ContainsFunc(vectors, func(v []float32) bool { return len(v) != width }) {
		return nil, fmt.Errorf("cannot use the embedder %s: it did not give one vector of one width for each text; choose another, or the bm25 retriever", e.Name())
	}
	return vectors, nil
}
