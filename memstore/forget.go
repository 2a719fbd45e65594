package memstore

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline/repair"
)

const (
	bidding = `(?i)^(?:(?:please|kindly|ok(?:ay)?|oh|and|also|so|just|actually|now|(?:can|could|would|will) you|i(?: want| need| would like|['’]d like) you to),? )*`
	never   = `(?:do not|don['’]t|i (?:do not|don['’]t) want you to|i(?: would|['’]d) (?:rather|prefer) you (?:did not|didn['’]t|not))`
	topic   = `([^,;.!?]+?)`
	// datum is something that is only ever information.
	datum = `((?:what|everything|anything|all) (?:I (?:said|told you)|you know) about [^,;.!?]+?|my (?:[\w'’-]+ ){0,3}(?:number|address|name|birthday|date of birth|password|pin|details|information|info))`
	tail  = `(?: please| for me| entirely| completely| on file| on record| any ?more)?(?:[,;.!?]|$)`
)

// A request is a command, so "I forget" and "don't forget" are none. To delete is one only when it
// names the memory or a datum: "delete my account" asks for something else.
var forgetting = []*regexp.Regexp{
	regexp.MustCompile(bidding + `(?:forget|` + never + ` (?:remember|store|retain)|stop (?:remembering|storing)) ` + topic + tail),
	regexp.MustCompile(bidding + `(?:delete|erase|remove|wipe|` + never + ` (?:keep|save)) ` + datum + tail),
	regexp.MustCompile(bidding + `(?:delete|erase|remove|wipe|drop) ` + topic + ` from (?:your )?(?:memory|records|notes)` + tail),
}

// forgettingVerbs spare most turns the patterns, each of which needs one of them.
var forgettingVerbs = strings.Fields("forget remember store storing retain delete erase remove wipe keep save drop")

// What is to be forgotten is the last thing said, or something that the rest of the words name.
var (
	lastSaid = regexp.MustCompile(`(?i)^(?:(?:that |what )?i (?:just |ever )?(?:said|told you|mentioned)(?: that| this)?|my last message)$`)
	toldOf   = regexp.MustCompile(`(?i)^(?:(?:what|everything|anything|all) (?:(?:that )?(?:i|you)[\w'’ ]* )?about|(?:that )?i (?:ever )?(?:said|told you|mentioned)(?: about| that)?) `)
	personal = regexp.MustCompile(`(?i)^(?:about |that |where |what |when |who |how \w+ )?(?:my|our|i)\b`)
)

// request is a person's wish that something be forgotten.
type request struct {
	who string
	// question would ask for what is to be forgotten, or is empty.
	question string
	// turn is the position of the request in the last record, and words its bytes there.
	turn  int
	words [2]int
	// topic is the terms of what to forget, or empty for the person's turn before. owned is its
	// words, when they are such as "my phone number".
	topic []string
	owned string
}

func requestsIn(s chat.Session) (all []request) {
	for i, t := range s.Turns {
		lower := strings.ToLower(t.Text)
		if !t.ByPerson() || !slices.ContainsFunc(forgettingVerbs, func(verb string) bool { return strings.Contains(lower, verb) }) {
			continue
		}
		for _, sentence := range english.Split(voice.Own(t.Text)) {
			for _, pattern := range forgetting {
				m := pattern.FindStringSubmatch(sentence.Text)
				if m == nil {
					continue
				}
				r := request{who: t.Who(), turn: i, words: [2]int{sentence.Start, sentence.Start + len(m[0])}}
				what := strings.ToLower(strings.TrimPrefix(toldOf.ReplaceAllString(m[1], ""), "about "))
				if strings.HasPrefix(what, "my ") {
					r.owned, r.question = what, "What is "+what+"?"
				}
				// With more to follow, "forget that" only leads to a correction.
				that := what == "that" && strings.Contains(strings.ToLower(m[0]), "forget that")
				bare := that && strings.Trim(t.Text[r.words[1]:], " .!") == ""
				if bare || lastSaid.MatchString(m[1]) {
					all = append(all, r)
				} else if r.topic = english.Terms(what); len(r.topic) > 0 && (toldOf.MatchString(m[1]) || personal.MatchString(m[1])) {
					all = append(all, r)
				}
			}
		}
	}
	return all
}

// names reports whether a sentence speaks of what is to be forgotten.
func (r request) names(sentence string) bool {
	if r.owned != "" {
		thing := stems(r.owned)[len(" my"):]
		return strings.Contains(stems(sentence), " my"+thing) || strings.Contains(stems(sentence), " your"+thing)
	}
	return holdsAll(english.Terms(sentence), r.topic)
}

// stems spells a text as its words' stems with a space on either side of each, so that "my car" is not in "my career".
func stems(text string) string {
	spelt := []string{""}
	for _, w := range english.ReadWords(text) {
		if spelt = append(spelt, w.Lower); w.Lower != "my" && w.Lower != "your" {
			spelt[len(spelt)-1] = english.Stem(w.Lower)
		}
	}
	return strings.Join(spelt, " ") + " "
}

func holdsAll(have, want []string) bool {
	return len(want) > 0 && !slices.ContainsFunc(want, func(term string) bool { return !slices.Contains(have, term) })
}

// covers reports whether a fact gives the attribute that is to be forgotten, in whatever words.
func (r request) covers(f facts.Fact, schema *facts.Schema) bool {
	whole := schemaHas(schema, f.Type) || holdsAll(r.topic, english.Terms(f.Type))
	return f.Subject == r.who && holdsAll(schema.AskedBy(f.Type), r.topic) && whole
}

func schemaHas(schema *facts.Schema, name string) bool {
	_, declared := schema.Field(name)
	return declared
}

// without returns the records less what a request in the last of them asks to forget: the person's
// sentences that tell it, the reply to a question about it, their corrections, the assistant's echoes, and the request.
// It reports whether the person had told it.
func (r request) without(records []Record, schema *facts.Schema) (_ []Record, wasTold bool) {
	records = slices.Clone(records)
	var values []string
	var erased []chat.Span
	for n := range records {
		record := &records[n]
		turns := record.Session.Turns
		if n == len(records)-1 {
			turns = turns[:r.turn]
		}
		for i, t := range turns {
			own := t.Who() == r.who
			afterQuestion := i > 0 && strings.HasSuffix(turns[i-1].Text, "?")
			asked := own && afterQuestion && r.names(lastSentence(turns[i-1].Text))
			justSaid := len(r.topic) == 0 && n == len(records)-1
			latest := justSaid && own && !slices.ContainsFunc(turns[i+1:], func(t chat.Turn) bool { return t.Who() == r.who })
			for nth, s := range english.Split(t.Text) {
				told := slices.DeleteFunc(slices.Clone(record.Facts), func(f facts.Fact) bool { return !overlaps(f.Source, t.ID, s.Start, s.End) })
				found := slices.ContainsFunc(records[len(records)-1].Forgets, func(at chat.Span) bool { return overlaps(at, t.ID, s.Start, s.End) })
				tells := found || r.names(s.Text) || slices.ContainsFunc(told, func(f facts.Fact) bool { return r.covers(f, schema) })
				echoes := !t.ByPerson() && slices.ContainsFunc(values, func(v string) bool { return mentions(s.Text, v) })
				replies := asked && nth == 0
				discloses := own && tells
				if latest || replies || discloses {
					values, wasTold = append(values, particulars(s.Text, told)...), true
				} else if !echoes && (t.ByPerson() || !tells) {
					continue
				}
				record.erase(i, s.Start, s.End)
				erased = append(erased, chat.Span{Turn: t.ID, Start: s.Start, End: s.End})
			}
		}
	}
	for n := range records {
		records[n].eraseRepairsOf(erased)
	}
	records[len(records)-1].erase(r.turn, r.words[0], r.words[1])
	return records, wasTold
}

// findForgotten notes in a record what its requests mean, where nothing was told in their words. "Forget
// my salary" means the sentence from which the memory would answer "What is my salary?".
func (m *Memory) findForgotten(ctx context.Context, r *Record) error {
	for _, request := range requestsIn(r.Session) {
		records, told := request.without(append(slices.Clone(m.records), *r), m.schema)
		if told || request.question == "" {
			continue
		}
		last := &records[len(records)-1]
		last.Session.Turns = slices.Clone(last.Session.Turns)
		for i := request.turn + 1; i < len(last.Session.Turns); i++ {
			last.erase(i, 0, len(last.Session.Turns[i].Text))
		}
		spans, err := m.sourcesOf(ctx, records, request)
		if err != nil {
			return err
		}
		r.Forgets = append(r.Forgets, spans...)
	}
	return nil
}

// sourcesOf returns the person's sentences from which a memory of some records answers a request's question.
func (m *Memory) sourcesOf(ctx context.Context, records []Record, r request) (spans []chat.Span, _ error) {
	trial := &Memory{opts: m.opts, off: maps.Clone(m.off), schema: m.schema}
	trial.opts.Reader, trial.opts.Log, trial.off[PartGate] = m.scout(), nil, false
	trial.empty()
	defer func() { _ = trial.Close() }()
	for _, record := range records {
		trial.store(record)
	}
	trial.user = r.who
	e, err := trial.answer(ctx, &agent.Query{Text: r.question})
	if err != nil || e.Declined {
		return nil, err
	}
	for _, id := range e.Working.Turns {
		t, _ := trial.Turn(id)
		for _, s := range english.Split(t.Text) {
			if t.Who() == r.who && mentions(s.Text, e.Text) {
				spans = append(spans, chat.Span{Turn: id, Start: s.Start, End: s.End})
			}
		}
	}
	return spans, nil
}

func lastSentence(text string) string {
	sentences := english.Split(text)
	return sentences[len(sentences)-1].Text
}

// particulars returns what an assistant would repeat of a sentence: its facts' values, and its words with digits.
func particulars(sentence string, told []facts.Fact) []string {
	values := slices.DeleteFunc(strings.Fields(sentence), func(word string) bool { return len(word) < 4 || !strings.ContainsAny(word, "0123456789") })
	for _, f := range told {
		if f.Type != facts.Topic {
			values = append(values, f.Value)
		}
	}
	return values
}

func overlaps(s chat.Span, turn string, from, to int) bool {
	return s.Turn == turn && s.Start < to && from < s.End
}

// erase blanks the bytes [from, to) of a turn, and drops what was drawn from them. Slices that the
// record shares with others are left as they are.
func (r *Record) erase(turn, from, to int) {
	r.Session.Turns = slices.Clone(r.Session.Turns)
	t := &r.Session.Turns[turn]
	t.Text, r.Summary = voice.Blank(t.Text, from, to), ""
	r.Facts = slices.DeleteFunc(slices.Clone(r.Facts), func(f facts.Fact) bool { return overlaps(f.Source, t.ID, from, to) })
	r.Repairs = slices.DeleteFunc(slices.Clone(r.Repairs), func(p Repair) bool { return overlaps(p.Extent, t.ID, from, to) })
}

// eraseRepairsOf erases the sentences that correct any of some spans, since they hold the right value.
func (r *Record) eraseRepairsOf(spans []chat.Span) {
	mendsOne := func(o repair.Outcome) bool {
		return slices.ContainsFunc(spans, func(s chat.Span) bool { return overlaps(o.BeforeSpan, s.Turn, s.Start, s.End) })
	}
	for _, p := range r.Repairs {
		at := slices.IndexFunc(r.Session.Turns, func(t chat.Turn) bool { return t.ID == p.Turn })
		if at >= 0 && slices.ContainsFunc(p.Outcomes, mendsOne) {
			r.erase(at, p.Extent.Start, min(p.Extent.End, len(r.Session.Turns[at].Text)))
		}
	}
}
