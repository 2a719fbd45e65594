package evidence

import (
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/retrieval"
	"github.com/memeval/memeval/timeline"
)

// setting is what the statements of one turn share.
type setting struct {
	search.Turn
	// near is how far each anchor is in the turn or those around it.
	near []float64
	// led is how much of the question the speaker's turn before holds, and echoed how much the reply does.
	led, echoed float64
	// prompt is the question that ends the turn before, or zero, and prompted how much of ours it holds.
	prompt   english.Question
	prompted float64
}

func readSetting(w wanted, t search.Turn) setting {
	s := setting{Turn: t}
	var terms []string
	for i, turn := range t.Session.Turns {
		own := retrieval.Terms(turn.Text)
		if terms = append(terms, own...); i == t.At+1 {
			s.echoed = w.share(own)
		} else if i == t.At-2 {
			s.led = w.share(own)
		}
	}
	for _, a := range w.anchors {
		s.near = append(s.near, likeness(a, terms))
	}
	if t.At == 0 {
		return s
	}
	if before := english.Split(t.Session.Turns[t.At-1].Text); len(before) > 0 && strings.HasSuffix(before[len(before)-1].Text, "?") {
		text := before[len(before)-1].Text
		s.prompt, s.prompted = english.AnalyseQuestion(text), w.share(retrieval.Terms(text))
	}
	return s
}

// share returns how much of the question the terms hold, from 0 to 1.
func (w wanted) share(terms []string) float64 {
	total := 0.0
	for _, word := range w.Words {
		total += word.Rarity
	}
	return w.overlap(terms) / max(total, 1e-9)
}

// faintShare is share with every likeness counted, however faint, and every word alike.
func (w wanted) faintShare(terms []string) (sum float64) {
	for _, word := range w.Words {
		best := 0.0
		for _, term := range terms {
			best = max(best, word.Like(term))
		}
		sum += min(best, alike) / alike / float64(len(w.Words))
	}
	return sum
}

// present reports whether the question asks how something stands now.
func (w wanted) present() bool {
	return w.Stage == english.Current || w.Stage == "" && w.Main.Tense == english.Present && !w.Main.Perfect && !w.judges && w.During.IsZero()
}

// none returns the features of the question's having no answer.
func (w wanted) none(s Signals) (f Features) {
	f.add("none", 1)
	f.add("none unheard", s[unheard])
	f.add("none speaker", s[speaker])
	f.add("none supposed", s[supposed])
	f.add("none disowned", s[disowned])
	f.flag("none judging", w.judges)
	f.flag("none staged", w.Stage != "")
	f.flag("none "+string(w.Asks), true)
	return f
}

func offers(w wanted, statements []statement, turns []search.Turn, proposed []reader.Candidate) []Offer {
	settings := make([]setting, len(turns))
	for i, t := range turns {
		settings[i] = readSetting(w, t)
	}
	var all []Offer
	for i, s := range statements {
		o := Offer{Candidate: reader.Candidate{Text: s.Text, Sentence: s.Text, Start: s.start, Turn: s.turn, Time: s.time, Cover: w.mean(s.held)}}
		var own reader.Candidate
		if at := slices.IndexFunc(proposed, func(c reader.Candidate) bool { return c.Turn.ID == s.turn.ID && c.Start == s.start }); at >= 0 {
			own = proposed[at]
			o.Features.add("reader", math.Exp(2*(own.Score-proposed[0].Score)))
			o.Features.add("reader cover", own.Cover)
		}
		s.addTopic(&o.Features, w, settings[s.rank], turns[0])
		s.addNeighbours(&o.Features, w, statements[max(0, i-1)], statements[min(i+1, len(statements)-1)])
		s.addStanding(&o.Features, w)
		s.addTime(&o.Features, w, statements)
		if o.Phrases = s.phrases(w, own, settings[s.rank]); len(o.Phrases) > 0 {
			all = append(all, o)
		}
	}
	return all
}

// addTopic measures how far the statement is about what is asked.
func (s statement) addTopic(f *Features, w wanted, in setting, first search.Turn) {
	terms := slices.Concat(s.terms...)
	f.add("search", max(-1, math.Log(max(in.Score/first.Score, 1e-9))/4))
	f.add("search share", in.Score)
	f.add("cosine", 2*in.Cosine)
	f.add("own cosine", 2*s.cosine)
	f.add("led", in.led)
	f.add("echoed", in.echoed)
	f.add("own", w.mean(s.own))
	f.add("held", w.mean(s.held))
	f.add("near", w.mean(in.near))
	f.add("faint", w.faintShare(terms))
	f.flag("leads", s.leads)
	least, leastNear, names := 1.0, 1.0, 1.0
	for i, a := range w.anchors {
		if t := w.token(a); t.IsName() {
			names = min(names, in.near[i])
		} else if t.IsNoun() {
			least, leastNear = min(least, s.held[i]), min(leastNear, in.near[i])
		}
	}
	f.add("nouns held", least)
	f.add("nouns near", leastNear)
	f.add("names near", names)
	_, verb := s.find(w.verb)
	_, focus := s.find(w.focus)
	f.add("verb", verb)
	f.add("focus", focus)
	f.add("value", s.value(w))
	f.add("value held", s.value(w)*w.mean(s.held))
	if s.nth == 0 {
		f.add("prompted", in.prompted)
		f.flag("prompted for the type", in.prompt.Asks == w.Asks && w.Asks != english.AsksThing)
		f.flag("opens", true)
	}
	f.add("length", min(1, float64(len(terms))/15))
	f.flag("caption", strings.HasPrefix(s.turn.Text[s.start:], "["))
}

// addNeighbours measures the statements on either side, since talk names a topic in one sentence
// and gives the detail in the next.
func (s statement) addNeighbours(f *Features, w wanted, before, after statement) {
	if before.rank == s.rank && before.nth == s.nth-1 {
		f.add("before", w.mean(before.own))
		f.add("cosine before", 2*before.cosine)
		f.add("refers back", w.mean(before.own)*one(len(s.Clauses) == 0 || s.Clauses[0].Subject.Has("he", "she", "it", "they", "that", "his", "her")))
	}
	if after.rank == s.rank && after.nth == s.nth+1 {
		f.add("after", w.mean(after.own))
		f.add("cosine after", 2*after.cosine)
	}
}

// addStanding measures whose statement it is, and whether it is meant.
func (s statement) addStanding(f *Features, w wanted) {
	c := s.clause(w)
	f.add("theirs", s.theirs(w))
	f.add("firm", s.firm(w))
	f.add("stands held", s.stands*w.mean(s.held))
	f.flag("another speaker", !w.anyone && !w.Subject.Spoke(s.turn) && s.turn.ByPerson() && w.Subject.Role != chat.Assistant)
	f.flag("the assistant", !w.Subject.Spoke(s.turn) && !s.turn.ByPerson())
	f.flag("not the assistant", w.Subject.Role == chat.Assistant && s.turn.ByPerson())
	f.flag("explains", w.Asks == english.AsksReason && s.Has(words["explaining"]...))
	f.flag("general", w.judges && c.Tense == english.Present && !c.Perfect && !c.Progressive)
	if w.Main.Tense == english.Past && !w.intends {
		// The question takes it that the thing happened.
		f.add("never happened", w.mean(s.own)*one(c.Negated || c.Modal != "" || c.Mood != english.Statement || s.entertains()))
	}
	if len(w.others) > 0 {
		_, named := s.find(w.others[0])
		f.add("names them", named)
		f.flag("may mean them", named < alike && s.Has("he", "she", "his", "her", "him"))
		f.add("they act", likeness(w.others[0], slices.Concat(s.terms[s.Index(c.Subject.Start):s.Index(c.Subject.End)]...)))
	}
	f.flag("asks", s.IsQuestion())
	f.flag("first person", c.Person == english.First && w.Subject.Role != chat.Assistant)
	f.flag("advice", w.Subject.Role == chat.Assistant && (c.Mood == english.Command || c.Modal != ""))
	f.flag("habit", (w.judges || w.Asks == english.AsksManner) && s.Has(words["habit"]...))
}

// entertains knows "we talked about moving" and "I was meant to go".
func (s statement) entertains() bool {
	for i, t := range s.Tokens {
		if t.Is(words["musing"]...) && s.At(i+1).Is("about", "of", "to") {
			return true
		}
	}
	return false
}

// addTime measures how the statement's time suits the question's.
func (s statement) addTime(f *Features, w wanted, all []statement) {
	c := s.clause(w)
	dated := len(timeline.FindDates(s.Text, s.time)) > 0
	f.flag("dated for a date", dated && w.Asks == english.AsksDate)
	f.flag("dated", dated)
	f.flag("same tense", c.Tense != "" && c.Tense == w.Main.Tense)
	f.flag("in the period", !w.During.IsZero() && !s.time.IsZero() && w.During.Gap(timeline.On(s.time)) <= 7)
	if w.timeless {
		return
	}
	// later and earlier are the most of the question that another session's statement holds.
	var later, earlier, after float64
	bears := func(o statement) float64 { return w.mean(o.held) * o.stands * max(o.value(w), 0.3) }
	for _, o := range all {
		if o.time.After(s.time) && w.present() {
			later, after = max(later, bears(o)), after+1/float64(len(all))
		} else if o.time.Before(s.time) && w.Stage == english.Earliest {
			earlier = max(earlier, bears(o))
		}
	}
	f.add("overtaken", later)
	f.add("age", after)
	f.add("preceded", earlier)
	if w.Stage == english.Current {
		f.add("overtaken now", later)
		f.add("age now", after)
	}
	f.flag("ends what may still be", w.present() && w.Asks == english.AsksYesNo && s.ends(w))
	f.flag("present words", w.present() && s.Has(words["present"]...))
}
