package repair

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
)

// text is an analysed turn.
type text struct {
	said
	index  int
	tokens []english.Token
	cues   []cue
	// phrase numbers the stretch between marks that each token is in, and clause cuts those at "and".
	phrase, clause []int
	// asking marks the tokens of a question, and signal those that belong to a cue and so are no value.
	asking, signal []bool
	// stems holds each token's stem, or "" for one that is only grammar or a filler.
	stems    []string
	mentions []mention
}

func analyse(turn said, index int) *text {
	turn.Text = withoutMiddle(turn.Text)
	t := &text{said: turn, index: index}
	phrase, clause := 0, 0
	for _, s := range english.Analyse(turn.Text) {
		for i, token := range s.Tokens {
			if breaks(token) && i < len(s.Tokens)-1 && (token.Word != "." || !listed("title", s.At(i-1).Word)) {
				phrase, clause = phrase+1, clause+1
			} else if token.Is("and", "so", "because", "then") {
				clause++
			}
			t.tokens, t.asking = append(t.tokens, token), append(t.asking, s.IsQuestion())
			t.stems = append(t.stems, stemOf(token))
			if token.Text == "A" && s.At(i-1).IsNoun() {
				t.stems[len(t.stems)-1] = token.Word // "Team A"
			}
			t.phrase, t.clause = append(t.phrase, phrase), append(t.clause, clause)
		}
		phrase, clause = phrase+1, clause+1
	}
	t.cues, t.signal = findCues(t.tokens), make([]bool, len(t.tokens))
	for _, c := range t.with(admits, edits, leads, rejects, quotes, disputes, vague, other) {
		for i := c.from; i < c.to; i++ {
			t.signal[i] = true
		}
	}
	t.findMentions()
	return t
}

// withoutMiddle blanks out all of a long text but its ends. Offsets stay as they were.
func withoutMiddle(text string) string {
	if len(text) <= longestTurn {
		return text
	}
	from := cmp.Or(max(strings.LastIndexAny(text[:longestTurn/2], " \n"), 0), longestTurn/2)
	to := len(text) - longestTurn/2
	if space := strings.IndexAny(text[to:], " \n"); space >= 0 {
		to += space
	} else {
		to = len(text)
	}
	return text[:from] + "\n" + strings.Repeat(" ", to-from-1) + text[to:]
}

func (t *text) at(i int) english.Token { return english.Phrase{Tokens: t.tokens}.At(i) }

func (t *text) with(roles ...role) []cue {
	return slices.DeleteFunc(slices.Clone(t.cues), func(c cue) bool { return !slices.Contains(roles, c.role) })
}

func (t *text) has(roles ...role) bool { return len(t.with(roles...)) > 0 }

func (t *text) span(r run) chat.Span {
	return chat.Span{Session: t.session, Turn: t.ID, Start: t.tokens[r.from].Start, End: t.tokens[r.to-1].End}
}

func (t *text) words(r run) string { return t.Text[t.tokens[r.from].Start:t.tokens[r.to-1].End] }

// around returns the phrase or clause that holds a run, without the mark or "and" that opens it.
func (t *text) around(r run, parts []int) run {
	from, to := r.from, r.to
	for from > 0 && parts[from-1] == parts[r.from] {
		from--
	}
	for to < len(parts) && parts[to] == parts[r.to-1] {
		to++
	}
	if from < r.from && (breaks(t.tokens[from]) || t.tokens[from].Is("and")) {
		from++
	}
	for to > r.to && breaks(t.tokens[to-1]) {
		to--
	}
	return run{from, to}
}

// empty reports whether a token is only grammar or a filler.
func (t *text) empty(i int) bool { return i < 0 || i >= len(t.stems) || t.stems[i] == "" }

func stemOf(token english.Token) string {
	filler := listed("filler", token.Word) || token.IsVerb() && listed("filler", token.Lemma)
	if !token.IsWord() || english.IsStop(token.Word) || filler {
		return ""
	}
	return english.Stem(token.Word)
}

// terms returns the stems of the content words in a run, leaving out another run.
func (t *text) terms(in, without run) []string {
	var terms []string
	for i := in.from; i < in.to; i++ {
		if !t.empty(i) && !without.meets(run{i, i + 1}) {
			terms = append(terms, t.stems[i])
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func (t *text) whole() run { return run{0, len(t.tokens)} }

// bare reports whether a run holds nothing but grammar and cues.
func (t *text) bare(r run) bool {
	for i := r.from; i < r.to; i++ {
		if !t.empty(i) && !t.signal[i] {
			return false
		}
	}
	return true
}

// says reports whether a run has a mention of the same value.
func (t *text) says(in run, m mention) bool {
	return slices.ContainsFunc(t.mentions, func(n mention) bool {
		return in.meets(n.run) && (n.same(m) || strings.EqualFold(n.String(), m.String()))
	})
}

// extent returns the sentences from the first to the last that hold a step's cues and spans. An
// admission that stands alone takes in the sentence after it.
func (t *text) extent(step Step) chat.Span {
	var marks []chat.Span
	for _, c := range t.with(admits, quotes, vague, other) {
		if c.role == admits || len(step.Outcomes) > 0 {
			marks = append(marks, t.span(c.run))
		}
	}
	placed := false
	for _, o := range step.Outcomes {
		marks, placed = append(marks, o.BeforeSpan, o.AfterSpan), placed || o.AfterSpan.Turn == t.ID
	}
	in, follows := chat.Span{Session: t.session, Turn: t.ID, Start: len(t.Text)}, false
	for _, s := range english.Split(t.Text) {
		marked := slices.ContainsFunc(marks, func(m chat.Span) bool { return overlap(m, chat.Span{Turn: t.ID, Start: s.Start, End: s.End}) })
		if marked || follows {
			in.Start, in.End = min(in.Start, s.Start), s.End
		}
		follows = marked && !placed
	}
	if in.End == 0 {
		in.Start, in.End = 0, len(t.Text)
	}
	return in
}

// past reports whether a run has a verb in the past tense.
func (t *text) past(r run) bool {
	return slices.ContainsFunc(t.tokens[r.from:r.to], func(w english.Token) bool { return w.Tag == "VBD" })
}

func shared(a, b []string) int {
	n := 0
	for _, term := range a {
		if slices.Contains(b, term) {
			n++
		}
	}
	return n
}

func squeeze(words string) string { return strings.ToLower(strings.Join(strings.Fields(words), "")) }
