package datasets

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/timeline"
)

// The codes of a Finding that holds a gold against the history.
const (
	GoldOverturned    = "gold_overturned"
	GoldAgainstDates  = "gold_against_dates"
	OtherSpeaker      = "other_speaker"
	EvidenceAfterDate = "evidence_after_date"
)

// said is a turn with the time of its session.
type said struct {
	chat.Turn
	at time.Time
}

// goldCheck is one question with the turns of its evidence.
type goldCheck struct {
	*checker
	Question
	asked    english.Question
	evidence []said
	// own holds the terms that the gold adds to the question.
	own []string
}

// gold holds a question's gold against what the history says.
func (c *checker) gold(q Question) {
	g := goldCheck{checker: c, Question: q, asked: english.AnalyseQuestion(q.Query)}
	g.own = slices.DeleteFunc(english.Terms(q.Gold), func(term string) bool { return slices.Contains(g.asked.Terms, term) })
	for _, r := range q.Evidence {
		s := c.user.Sessions[r.Session]
		for i, t := range s.Turns {
			if r.Turn == i || r.Turn == WholeSession && t.ByPerson() {
				g.evidence = append(g.evidence, said{t, s.Time})
			}
		}
	}
	if len(g.evidence) == 0 || q.Rubric {
		return
	}
	g.lateEvidence()
	g.wrongDate()
	g.wrongPeriod()
	g.wrongLength()
	g.otherSpeaker()
	g.overturned()
}

// lateEvidence lets pass what was said later on the question's own day, since a date often has no hour.
func (g goldCheck) lateEvidence() {
	late := slices.IndexFunc(g.evidence, func(s said) bool { return !g.Time.IsZero() && timeline.DaysBetween(g.Time, s.at) > 0 })
	if late >= 0 {
		g.report(EvidenceAfterDate, g.ID, "is asked on %s, before its evidence in %s of %s; move its date",
			timeline.On(g.Time), g.evidence[late].ID, timeline.On(g.evidence[late].at))
	}
}

// dates returns those that the evidence mentions and those on which it was said, or none if it is undated.
func (g goldCheck) dates() (mentioned, spoken []timeline.Range) {
	for _, s := range g.evidence {
		if s.at.IsZero() {
			return nil, nil
		}
		for _, m := range timeline.FindDates(s.Text, s.at) {
			if !m.IsZero() {
				mentioned = append(mentioned, m.Range)
			}
		}
		spoken = append(spoken, timeline.On(s.at))
	}
	return mentioned, spoken
}

func (g goldCheck) wrongDate() {
	golds := timeline.FindDates(g.Gold, time.Time{})
	if len(golds) != 1 || golds[0].IsZero() || golds[0].NoYear || !g.asked.Has("when") {
		return
	}
	// "Before May" and "since 2019" are no dates of the event.
	lead := english.ReadWords(g.Gold[:golds[0].Start])
	if slices.ContainsFunc(lead, func(w english.Word) bool { return !english.SetOf("in on the of at during")[w.Lower] }) {
		return
	}
	mentioned, spoken := g.dates()
	if len(mentioned) > 0 && !slices.ContainsFunc(slices.Concat(mentioned, spoken), golds[0].Overlaps) {
		g.report(GoldAgainstDates, g.ID, "its evidence points to %s, and the answer is %s; check both", mentioned[0], input.Quote(g.Gold))
	}
}

// wrongPeriod finds a question about a time that is far from every date of its evidence.
func (g goldCheck) wrongPeriod() {
	const slackDays = 45
	named := timeline.FindDates(g.Query, time.Time{})
	if len(named) != 1 || named[0].IsZero() || named[0].NoYear {
		return
	}
	lead := english.ReadWords(g.Query[:named[0].Start])
	mentioned, spoken := g.dates()
	near := func(r timeline.Range) bool { return r.Gap(named[0].Range) <= slackDays }
	// What is said later may look back without a date, but a past tense cannot look ahead.
	ahead := len(spoken) > 0 && named[0].From.After(spoken[len(spoken)-1].To) && g.asked.Main.Tense == english.Past
	if ahead && english.SetOf("in on during")[lead.Word(len(lead)-1)] && !slices.ContainsFunc(slices.Concat(mentioned, spoken), near) {
		g.report(GoldAgainstDates, g.ID, "asks about %s, and its evidence is of %s; check both", named[0].Range, spoken[len(spoken)-1])
	}
}

// wrongLength holds a length of time against those between the evidence's dates and the question's.
func (g goldCheck) wrongLength() {
	words := english.ReadWords(g.Query)
	gold, _ := english.ReadWords(g.Gold).AmountAt(0)
	many := slices.IndexFunc(words, func(w english.Word) bool { return w.Lower == "many" })
	unit, day := cmp.Or(gold.Unit, english.Units[words.Word(many+1)]), english.Units["day"]
	spans := g.asked.Has("between", "since", "passed", "ago", "after", "before", "apart")
	if !gold.Known || !spans || unit.Dimension != day.Dimension || unit.Size < day.Size {
		return
	}
	mentioned, spoken := g.dates()
	dates := slices.Concat(mentioned, spoken)
	if !g.Time.IsZero() && len(dates) > 0 && (len(spoken) == 1 || g.asked.Has("ago", "since") && !g.asked.Has("when")) {
		dates = append(dates, timeline.On(g.Time))
	}
	nearest := math.Inf(1)
	for i, a := range dates {
		for _, b := range dates[:i] {
			inUnits := func(days int) float64 { return float64(days) * day.Size / unit.Size }
			least := inUnits(a.Gap(b))
			// Counting both ends, or rounding, moves a length by one.
			if gold.Value >= least-1 && gold.Value <= least+inUnits(a.Days()+b.Days()-2)+1 {
				return
			}
			if least > 0 && math.Abs(least-gold.Value) < math.Abs(nearest-gold.Value) {
				nearest = least
			}
		}
	}
	if !math.IsInf(nearest, 1) && !slices.ContainsFunc(g.evidence, statesLength) {
		g.report(GoldAgainstDates, g.ID, "the dates of its evidence give %.0f, and the answer is %s; check both", nearest, input.Quote(g.Gold))
	}
}

// statesLength reports whether a turn gives a length of time itself, from which the answer may come.
func statesLength(s said) bool {
	words := english.ReadWords(s.Text)
	for i := range words {
		a, next := words.AmountAt(i)
		if a.Unit.Dimension == "time" && a.Unit.Size >= english.Units["day"].Size && words.Word(next) != "ago" {
			return true
		}
	}
	return false
}

// otherSpeaker finds a question about one person whose evidence is what another says of themselves.
func (g goldCheck) otherSpeaker() {
	speaker := g.evidence[0].Speaker
	names := func(text, name string) bool {
		return name != "" && strings.Contains(" "+wording(text)+" ", " "+wording(name)+" ")
	}
	var subject string
	for _, t := range g.user.Sessions[g.Evidence[0].Session].Turns {
		if t.Speaker != speaker && names(g.Query, t.Speaker) {
			subject = t.Speaker
		}
	}
	if subject == "" || names(g.Query, speaker) || slices.ContainsFunc(g.evidence, func(s said) bool { return s.Speaker != speaker }) {
		return
	}
	// The sentence that has most of the question and the answer is the one that they rest on.
	var closest english.Sentence
	most := 0
	for _, s := range g.evidence {
		for _, sentence := range english.Analyse(s.Text) {
			if n := shared(english.Terms(sentence.Text), slices.Concat(g.own, g.asked.Terms)); n > most && !names(sentence.Text, subject) {
				closest, most = sentence, n
			}
		}
	}
	addressed := closest.Has("you", "your") || closest.IsQuestion()
	if closest.Has("i", "my", "me", "we", "our") && !addressed {
		g.report(OtherSpeaker, g.ID, "asks about %s, and its evidence is what %s says in the first person: %s; check the name", subject, speaker, input.Quote(closest.Text))
	}
}

func shared(terms, wanted []string) (n int) {
	for _, term := range wanted {
		if slices.Contains(terms, term) {
			n++
		}
	}
	return n
}

// overturned looks, between the evidence and the asking, for the same speaker ending the gold or
// giving another answer as the present one. A later mention of the gold restores it.
func (g goldCheck) overturned() {
	denies := slices.ContainsFunc(english.ReadWords(g.Gold), func(w english.Word) bool { return english.IsNegator(w.Lower) })
	past := g.asked.Main.Tense == english.Past || g.asked.Has("has", "have") && g.asked.Main.Verb != "have"
	if past || denies || len(g.own) == 0 || g.Capability == TemporalReasoning {
		return
	}
	last := slices.MaxFunc(g.Evidence, func(a, b Ref) int { return cmp.Compare(a.Session, b.Session) }).Session
	speaker := g.evidence[len(g.evidence)-1].Who()
	topic := slices.DeleteFunc(slices.Clone(g.asked.Terms), func(term string) bool { return slices.Contains(english.Terms(speaker+" user current now"), term) })
	var ending, turn string
	for i := last + 1; i < cmp.Or(g.After, len(g.user.Sessions)); i++ {
		s := g.user.Sessions[i]
		if !g.Time.IsZero() && timeline.DaysBetween(g.Time, s.Time) > 0 {
			break
		}
		for j, t := range s.Turns {
			all := func(terms []string) bool {
				return len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool { return !g.holds(Ref{i, j}, term) })
			}
			if t.Who() != speaker || !all(g.own) && !all(topic) {
				continue
			}
			if sentence := g.endingIn(t.Text, topic); sentence != "" {
				ending, turn = sentence, t.ID
			} else if all(g.own) {
				ending = ""
			}
		}
	}
	if ending != "" {
		g.report(GoldOverturned, g.ID, "%s seems to end the answer %s: %s; update the answer, or set after_session", turn, input.Quote(g.Gold), input.Quote(ending))
	}
}

// leaving holds the verbs whose object, or whose "from", is had no longer.
var leaving = english.SetOf("leave quit sell cancel move switch change replace drop")

// endingIn returns the sentence of a turn that ends the gold, or "".
func (g goldCheck) endingIn(text string, topic []string) string {
	has := func(text string, terms []string) bool {
		return len(terms) > 0 && shared(english.Terms(text), terms) == len(terms)
	}
	for _, s := range english.Analyse(text) {
		for _, c := range s.Clauses {
			own := c.Subject.Has("i", "we") || c.Subject.Has("my", "our") && has(g.Query, english.Terms(c.Subject.Text))
			if c.Mood != english.Statement || !own {
				continue
			}
			_, from, _ := strings.Cut(c.Text, " from ")
			from, _, _ = strings.Cut(from, " to ")
			left := leaving[c.Verb] && c.Tense == english.Past && !c.Negated && has(c.Object.Text+" "+from, g.own)
			ceased := has(c.Text, g.own) && (c.Ceased || c.Negated && has(c.Text, topic))
			anew := c.Verb == g.asked.Main.Verb && c.Tense == english.Present && !c.Negated && c.Has("now", "nowadays", "currently")
			asserted, _, _ := strings.Cut(c.Text, " not ")
			replaced := anew && has(asserted, topic) && shared(english.Terms(asserted), g.own) == 0
			if left || ceased || replaced && !g.asked.Plural && !c.Has("also", "too") {
				return s.Text
			}
		}
	}
	return ""
}
