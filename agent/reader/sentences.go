package reader

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/timeline"
)

// line is a sentence of the context, scored against a question.
type line struct {
	*sentence
	turn chat.Turn
	time time.Time
	// n numbers the turns of the context, and follows says that turn n-1 really came just before.
	n       int
	follows bool
	// prompt is the question that ends turn n-1, if it has one.
	prompt string
	// cover is the weighted share of the question that the sentence and its surroundings hold.
	cover, score float64
}

// sentence is what is kept of a sentence between questions.
type sentence struct {
	text  string
	start int
	terms []string // sorted
	// asks says that it is a question, and refers that it has a pronoun for something said before.
	asks, refers bool
}

// Contexts repeat from question to question, so cutting and analysing are done once.
var (
	split, _    = lru.New[string, []*sentence](1 << 14)
	analysed, _ = lru.New[string, english.Sentence](1 << 12)
)

var pronoun = regexp.MustCompile(`(?i)\b(it|its|they|them|their|he|him|his|she|her|this|that|these|those|there|one)\b`)

func sentencesOf(text string) []*sentence {
	out, ok := split.Get(text)
	if !ok {
		for _, s := range shorten(english.Split(voice.Own(text))) {
			terms := english.Terms(s.Text)
			slices.Sort(terms)
			out = append(out, &sentence{s.Text, s.Start, slices.Compact(terms), strings.HasSuffix(strings.TrimRight(s.Text, `!"')`), "?"), pronoun.MatchString(s.Text)})
		}
		split.Add(text, out)
	}
	return out
}

// longestSentence is the bytes that a model may be given as one sentence, or a user as one answer.
const longestSentence = 1200

// shorten cuts any longer sentence into pieces, at a space where it has one.
func shorten(sentences []english.Sentence) (pieces []english.Phrase) {
	for _, s := range sentences {
		for len(s.Text) > longestSentence {
			end := strings.LastIndexByte(s.Text[:longestSentence], ' ') + 1
			if end < longestSentence/2 {
				for end = longestSentence; end > longestSentence-utf8.UTFMax && !utf8.RuneStart(s.Text[end]); {
					end--
				}
			}
			pieces = append(pieces, english.Phrase{Text: s.Text[:end], Start: s.Start})
			s.Text, s.Start = s.Text[end:], s.Start+end
		}
		pieces = append(pieces, s.Phrase)
	}
	return pieces
}

// analysis returns the sentence analysed, with offsets into its own text.
func (s *sentence) analysis() english.Sentence {
	out, ok := analysed.Get(s.text)
	if !ok {
		if all := english.Analyse(s.text); len(all) > 0 {
			out = all[0]
		}
		analysed.Add(s.text, out)
	}
	return out
}

func (s *sentence) holds(term string) bool {
	_, ok := slices.BinarySearch(s.terms, term)
	return ok
}

// asked is a question set against one context.
type asked struct {
	english.Question
	text string
	// topic is the question's terms without its dates and the speakers' names.
	topic  []string
	during timeline.Range
	// classes gives, for a term such as "pet", the terms that are examples of it.
	classes map[string]map[string]bool
	// speakers holds the context's speakers, and about those of them that the question names.
	speakers, about []string
	// subject is the name by which the question calls the one who says "I", or empty.
	subject string
	// undated is the question without its dates.
	undated string
}

func readQuestion(q agent.Query, lines []line) asked {
	a := asked{Question: english.AnalyseQuestion(q.Text), text: q.Text}
	var dropped []string
	for _, l := range lines {
		if name := l.turn.Speaker; name != "" && !slices.Contains(a.speakers, name) {
			a.speakers, dropped = append(a.speakers, name), append(dropped, english.Terms(name)...)
		}
	}
	for _, name := range a.Named {
		if slices.Contains(a.speakers, name) && (len(a.about) == 0 || a.Main.Subject.Has(strings.ToLower(name))) {
			a.about = append(a.about, name)
		}
	}
	a.subject, a.undated = a.findSubject(lines), q.Text
	for _, m := range slices.Backward(timeline.FindDates(q.Text, q.Time)) {
		if !m.IsZero() && (!m.NoYear || !q.Time.IsZero()) {
			a.during, dropped = m.Range, append(dropped, english.Terms(q.Text[m.Start:m.End])...)
			a.undated = leadsToDate.ReplaceAllString(a.undated[:m.Start], "") + a.undated[m.End:]
		}
	}
	dropped = append(dropped, english.Terms(a.subject)...)
	if a.Asks == english.AsksName {
		dropped = append(dropped, "name", "call")
	}
	a.classes = map[string]map[string]bool{}
	for _, t := range a.Tokens {
		if kind := english.KindNamed(t.Lemma); kind != "" && t.IsNoun() {
			a.classes[english.Stem(t.Word)] = english.Members(kind)
		}
	}
	a.topic = slices.DeleteFunc(slices.Clone(a.Terms), func(t string) bool { return slices.Contains(dropped, t) })
	return a
}

var (
	leadsToDate = regexp.MustCompile(`(?i),? (?:(?:on|in|during|as of|by|around|at) )?(?:the )?$`)
	introduces  = regexp.MustCompile(`(?i)(?:\bI['’]m|\bI am|name is|call me|this is|it['’]s) $`)
)

// findSubject returns the speaker whom the question names. Where turns bear no names it takes the
// question's first name for the user's, unless the user speaks of somebody by it.
func (a asked) findSubject(lines []line) string {
	switch {
	case len(a.about) == 1:
		return a.about[0]
	case len(a.speakers) > 0 || a.Self || len(a.Named) == 0:
		return ""
	}
	name := a.Named[0]
	if !strings.Contains(a.Main.Subject.Text, name) && !strings.Contains(strings.ReplaceAll(a.text, "’", "'"), name+"'s") {
		return ""
	}
	for _, l := range lines {
		before, after, named := strings.Cut(l.text, name)
		ownName := introduces.MatchString(before) || strings.HasPrefix(after, " here")
		if named && l.turn.ByPerson() && !ownName {
			return ""
		}
	}
	return name
}

func linesOf(passages []agent.Passage) []line {
	var lines []line
	n := 0
	for _, p := range passages {
		turns := p.Turns
		if len(turns) == 0 {
			turns = []chat.Turn{{Role: chat.User, Text: p.Text}}
		}
		prompt := ""
		for i, t := range turns {
			n++
			sentences := sentencesOf(t.Text)
			for _, s := range sentences {
				lines = append(lines, line{sentence: s, turn: t, time: cmp.Or(t.Time, p.Time), n: n, follows: i > 0, prompt: prompt})
			}
			prompt = ""
			for _, s := range sentences[max(0, len(sentences)-2):] {
				if s.asks && len(s.text) < extractiveBytes/3 {
					prompt = s.text
				}
			}
		}
	}
	return lines
}

// rank returns the sentences of the context, best first. Terms weigh by
// their rarity in the context. A sentence gets part of the credit for the rest of its turn and for
// the turn before, which is often the question that it answers.
func rank(q agent.Query, passages []agent.Passage, prior Prior) (asked, []line) {
	lines := linesOf(passages)
	a := readQuestion(q, lines)
	if !voice.AsksOfAssistant(a.Question) && (a.Self || a.subject != "") {
		// What an assistant says of itself is nothing about the person.
		lines = slices.DeleteFunc(lines, func(l line) bool { return !l.turn.ByPerson() && voice.OfSelf(l.text) })
	}
	total, credit := 0.0, make([]float64, len(lines))
	for _, term := range a.topic {
		clear(credit)
		holders := 0
		for i := range lines {
			if lines[i].holds(term) {
				holders++
				spread(lines, i, credit, 1)
			} else if members := a.classes[term]; members != nil && slices.ContainsFunc(lines[i].terms, func(t string) bool { return members[t] }) {
				spread(lines, i, credit, classMember)
			}
		}
		weight := math.Log(1 + float64(len(lines))/float64(max(holders, 1)))
		if holders == 0 {
			weight *= absentTerm
		}
		total += weight
		for i, c := range credit {
			lines[i].cover += weight * c
		}
	}
	for i := range lines {
		l := &lines[i]
		l.cover /= max(total, 1e-9)
		l.score = l.cover + priorWeight*prior[l.turn.ID] + a.fit(l)
	}
	sortLines(lines)
	return a, lines
}

func sortLines(lines []line) {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.score, a.score) })
}

// spread credits a term of line i to the lines around it.
func spread(lines []line, i int, credit []float64, worth float64) {
	const reach = 6
	for j := max(i-reach, 0); j < min(i+reach+1, len(lines)); j++ {
		share := 0.0
		switch apart := lines[j].n - lines[i].n; {
		case j == i:
			share = 1
		case apart == 0 && j == i+1 && lines[j].refers:
			share = nextSentence
		case apart == 0:
			share = sameTurn
		case apart == 1 && lines[j].follows && lines[i].asks:
			share = questionBefore
		case apart == 1 && lines[j].follows:
			share = turnBefore
		}
		credit[j] = max(credit[j], share*worth)
	}
}

// fit scores what a line is, apart from its words: who said it, when, and whether it says anything.
func (a asked) fit(l *line) float64 {
	score := 0.0
	switch {
	case len(a.about) > 0 && !slices.Contains(a.about, l.turn.Speaker):
		score -= otherSpeaker
	case l.turn.ByPerson() == a.Assistant && len(a.speakers) < 2:
		score -= 0.3
	}
	// A picture's caption is an aside, and so are a few words that are off the topic and answer nobody.
	remark := len(l.terms) <= 2 && !l.refers && l.start > 0
	if strings.HasPrefix(l.text, "[") || remark && !slices.ContainsFunc(a.topic, l.holds) {
		score -= isAside
	}
	if l.asks {
		score -= isQuestion
	}
	if !a.during.IsZero() && !l.time.IsZero() && a.during.Gap(timeline.On(l.time)) <= 7 {
		score += inPeriod
	}
	news := 0
	for _, term := range l.terms {
		if !slices.Contains(a.Terms, term) {
			news++
		}
	}
	return score + saysMore*float64(min(news, 4))/4
}
