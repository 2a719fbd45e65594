package facts

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/model"
)

// Rules extracts facts offline, from the structure of sentences. It is safe for concurrent use.
type Rules struct {
	schema  *Schema
	meaning *meaning
}

// NewRules returns the offline extractor. The embedder judges doubtful values; with none they are left out.
func NewRules(schema *Schema, embedder model.Embedder) *Rules {
	return &Rules{schema: schema, meaning: &meaning{embedder: embedder}}
}

// draft is a fact that may still need the embedder's word.
type draft struct {
	Fact
	field *field
	probe string
}

// Extract reads what the people in a session said. A bot's turns give no facts.
func (r *Rules) Extract(ctx context.Context, session chat.Session, _ *Table) (Extraction, model.Usage, error) {
	var present []string
	for _, t := range session.Turns {
		if name := strings.ToLower(t.Speaker); name != "" && !slices.Contains(present, name) {
			present = append(present, name)
		}
	}
	var drafts []draft
	var topics topicCounts
	for _, turn := range session.Turns {
		if err := ctx.Err(); err != nil {
			return Extraction{}, model.Usage{}, err
		}
		if !turn.ByPerson() {
			continue
		}
		v := &speaking{session: session, turn: turn, schema: r.schema, present: present}
		for _, sentence := range english.Analyse(voice.Own(turn.Text)) {
			s := newStatement(sentence, v)
			drafts = append(drafts, r.read(s)...)
			topics.add(s)
			s.noteOthers()
			v.previous = s.Text
		}
	}
	found, err := r.meaning.confirm(ctx, drafts)
	if err != nil {
		return Extraction{}, model.Usage{}, err
	}
	found = append(found, topics.facts()...)
	requote(found, session)
	return Extraction{Facts: found, Summary: summarise(found, r.schema)}, model.Usage{}, nil
}

// read returns the facts of one sentence: the fields' values first, then whatever else it says.
func (r *Rules) read(s *statement) []draft {
	var bids, won []claim
	for _, f := range r.schema.fields {
		bids = append(bids, s.claims(f)...)
	}
	slices.SortStableFunc(bids, func(a, b claim) int { return cmp.Compare(b.rank(), a.rank()) })
	for _, c := range bids {
		// Fields of any phrase, such as likes, share their words with the others.
		if !slices.ContainsFunc(won, func(w claim) bool { return w.overlaps(c.span) && (w.field.Kind == "") == (c.field.Kind == "") }) {
			won = append(won, c)
		}
	}
	drafts := s.fieldFacts(won)
	for _, f := range r.schema.fields {
		settled := func(d draft) bool { return d.Stance != Holds || f.Many || d.probe == "" }
		if !slices.ContainsFunc(drafts, func(d draft) bool { return d.field == f && settled(d) }) {
			drafts = append(drafts, s.ending(f)...)
			drafts = append(drafts, s.signs(f)...)
		}
	}
	var sure []Fact
	for _, d := range drafts {
		if d.probe == "" && !d.Implicit {
			sure = append(sure, d.Fact)
		}
	}
	for _, f := range s.openFacts(sure) {
		if f.Exclusive || f.Replaces != "" { // The words say what the name is, so it needs no guess.
			drafts = slices.DeleteFunc(drafts, func(d draft) bool { return d.probe != "" && d.field.Named() })
		}
		drafts = append(drafts, draft{Fact: f})
	}
	drafts = slices.DeleteFunc(drafts, func(d draft) bool { return d.Subject == "" })
	for i := range drafts {
		d := &drafts[i]
		changes := d.Exclusive || d.Replaces != ""
		if d.When.IsZero() && d.Stance == Holds && changes {
			d.When, d.WhenLabel = s.dateOfChange()
		}
		d.Cause = s.causeOf(s.clauseAt(s.Index(d.Source.Start)))
	}
	return drafts
}

func (c claim) rank() float64 {
	if c.field.own && c.probe == "" {
		return c.confidence + 1
	}
	return c.confidence
}

// fieldFacts turns claims, surest first, into facts. A sentence gives a person one value of an
// exclusive field, and what it names as left behind becomes that value's Replaces.
func (s *statement) fieldFacts(claims []claim) []draft {
	var holding, rest []draft
	for _, c := range claims {
		stance, ok := s.stance(c.span, c.field.ends)
		if !ok {
			continue
		}
		if c.negative && (stance == Denied || stance == Ended) {
			stance = Holds
		}
		clause := s.clauseAt(c.from)
		in := s.spanOf(clause.Phrase)
		d := draft{Fact: s.fact(c.span, c.field.Name, min(c.confidence, byPattern)), field: c.field, probe: c.probe}
		d.Value, d.Stance = cmp.Or(c.value, d.Value), stance
		if _, noun, _ := strings.Cut(d.Subject, "'s "); d.Subject == d.Value || slices.Contains(c.field.Nouns, noun) {
			d.Subject = s.possessor(c.span)
		}
		if c.field.Static && stance == Former {
			d.Stance = Holds
		}
		d.Opposes = c.field.Opposite
		d.Exclusive = !c.field.Many && !s.leadsTo(general["another"], c.from)
		done := stance != Former && stance != Denied
		d.Event = happened(clause) && done || stance == Ended
		timeless := clause.Tense != english.Past && !clause.Perfect && !s.hasIn(general["present"], in.from, in.to)
		if stance == Holds && timeless {
			d.When, d.WhenLabel = Fact{}.When, "" // The date is that of something else.
		}
		rival := func(h draft) bool { return h.field == d.field && h.Subject == d.Subject }
		switch {
		case d.Stance != Holds:
			rest = append(rest, d)
		case c.field.Many || !slices.ContainsFunc(holding, rival):
			holding = append(holding, d)
		}
	}
	rest = slices.DeleteFunc(rest, func(old draft) bool {
		at := slices.IndexFunc(holding, func(h draft) bool { return h.field == old.field && h.Subject == old.Subject && h.Replaces == "" })
		if at < 0 || old.Stance == Former {
			return false
		}
		holding[at].Replaces = old.Value
		return true
	})
	return append(rest, holding...)
}

// ending returns the fact of "I was laid off", which ends a field's value without naming it.
func (s *statement) ending(f *field) []draft {
	start, end := s.find(f.ends, 0, len(s.Tokens))
	if start < 0 || f.Many {
		return nil
	}
	v, c := span{end - 1, end}, s.clauseAt(end-1)
	past := s.has(general["bygone"]) || slices.Contains([]string{"when", "since", "after"}, c.Link)
	if !s.real(v, c) || c.Negated || past {
		return nil
	}
	d := draft{Fact: s.fact(v, f.Name, byContext), field: f}
	d.Value, d.Stance, d.Exclusive, d.Event = "", Ended, true, true
	if s.Tokens[end-1].Is("me") {
		if d.Subject = s.turn.Who(); s.At(end).IsWord() && !s.At(end).IsTime() && !s.At(end).IsPreposition() {
			return nil // "It left me tired."
		}
	}
	return []draft{d}
}

// requote gives each fact the words at its source as they stand, with any that were borrowed.
func requote(found []Fact, s chat.Session) {
	for i, f := range found {
		at := slices.IndexFunc(s.Turns, func(t chat.Turn) bool { return t.ID == f.Source.Turn && len(t.Text) >= f.Source.End })
		if strings.Contains(f.Quote, " \n") && at >= 0 {
			found[i].Quote = s.Turns[at].Text[f.Source.Start:f.Source.End]
		}
	}
}
