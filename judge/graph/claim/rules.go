package claim

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// Rules is the offline extractor. It reads a claim from each clause that states or advises, and
// adds what the words imply.
type Rules struct{}

// Name returns "rules".
func (Rules) Name() string { return "rules" }

var (
	// Code, tables, captions and the speech of others are not the speaker's claims.
	unspoken = regexp.MustCompile("(?s)```.*?(```|$)|(?m:^[>|][^\n]*)|\"[^\"\n]{40,}\"|“[^”\n]{40,}”|\\[image: [^]\n]*]")
	markup   = regexp.MustCompile("[*`]+|(?m:^#+ )|(?m:^ *\\d{1,2}[.)] )")
	change   = regexp.MustCompile(`(?i)\b(since (moved|changed|then|switched|been|become|last)|(have|has|'ve) since|no longer|any ?more|these days|nowadays|as of|finally|recently|moved|relocated|changed|switched|updated|rescheduled|postponed|extended|became|turned \d+|(has|have|'ve|'s) (just|now)|just (got|bought|adopted|started|had|turned)|(has|have) gone (up|down)|new (job|price|address|time|date))\b`)
	now      = regexp.MustCompile(`(?i)\b(right |for |by |years? |months? |weeks? |days? |while |time )?now\b`)
	addition = regexp.MustCompile(`(?i)\b(also|as well|another|additionally|in addition|alternatively|besides)\b|\btoo\s*([.!,]|$)`)
)

func blank(text string) string { return strings.Repeat(" ", len(text)) }

// Prose returns a text with its code and long quotations blanked out. Offsets stay as they were.
func Prose(text string) string {
	return markup.ReplaceAllStringFunc(unspoken.ReplaceAllStringFunc(text, func(s string) string { return "\n" + blank(s[1:]) }), blank)
}

// reading is the state of the extractor within one turn.
type reading struct {
	Passage
	claims []Claim
	// changed says that the turn has told of a change so far.
	changed bool
	// asked is the question that the prompt ends in, if "yes" or "no" answers it.
	asked *english.Clause
}

// Extract returns the claims in the order of their words. It fails only when the context ends.
func (Rules) Extract(ctx context.Context, p Passage) ([]Claim, error) {
	r := &reading{Passage: p}
	r.hearPrompt()
	for i, s := range english.Sentences(Prose(p.Text)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		from := len(r.claims)
		r.changed = r.changed && len(p.Text) < shortTurn || change.MatchString(s.Text)
		if i == 0 && r.asked != nil {
			r.readAnswer(s, *r.asked)
		}
		parsed := s
		s.Clauses = append(s.Clauses, missedClauses(s)...)
		if len(s.Clauses) == 0 && !s.IsQuestion() {
			r.presuppose(english.Clause{Phrase: s.Phrase})
		}
		for j := range s.Clauses {
			r.readClause(s, j)
		}
		r.gists(parsed)
		for j := from; j < len(r.claims); j++ {
			c := &r.claims[j]
			c.Quote, c.Start, c.End = p.Text[s.Start:s.End], s.Start, s.End
			c.Changed = c.Changed || r.changed || saysNow(s.Text)
		}
	}
	return r.claims, nil
}

// shortTurn is the length, in bytes, up to which a turn is taken to be about one thing.
const shortTurn = 300

// saysNow reports a "now" that sets the present against the past, unlike that of "for years now".
func saysNow(sentence string) bool {
	return slices.ContainsFunc(now.FindAllStringSubmatch(sentence, -1), func(m []string) bool { return m[1] == "" })
}

func (r *reading) readClause(s english.Sentence, i int) {
	cl := s.Clauses[i]
	if cl.Mood == english.Asking {
		return
	}
	cl.Subject = wholeSubject(cl)
	if cl.Verb == "be" && cl.Modal == "would" && isProperty(cl.Subject) { // "My favourite would be…"
		cl.Mood = english.Statement
	}
	c, ok := r.frame(cl)
	if cl.Mood == english.Statement || cl.Mood == english.Plan || cl.Mood == english.Hedge {
		r.presuppose(cl)
	}
	if i > 0 && s.Clauses[i-1].Verb == "wish" {
		r.counterfactual(c, cl)
		return
	}
	frames := framingVerbs[c.Verb] && (c.SubjectType == Speaker || c.Guessed)
	if !ok || frames && !cl.Perfect {
		return
	}
	complement := r.fillGap(cl)
	c.Implied = complement.Start != cl.Complement.Start
	items := alternatives(complement)
	several := len(items) > 1 && (c.SubjectType != Speaker || c.Verb != be)
	for n, item := range items {
		one := c
		one.readComplement(item)
		if n > 0 && one.Role == "" && items[0].At(0).IsPreposition() {
			one.Role = items[0].At(0).Word
			one.Relation += " " + one.Role
		}
		one.Scope = append(one.Scope, conditions(s, i)...)
		one.Added = several && len(one.Amounts) == 0 || addition.MatchString(cl.Text)
		one.normalise(cl, item)
		if !one.empty(item) {
			r.claims = append(r.claims, one)
			r.imply(one, cl)
		}
	}
	if c.SubjectType != Speaker && len(c.About) > 0 {
		r.Topic = &c
	} else if object := cl.Object.Bare(); object.Head().IsNoun() && !object.Head().IsTime() {
		r.Topic = &Claim{}
		r.Topic.setSubject(cl.Object, r.Passage)
	}
}

// empty reports whether a claim says nothing that another could deny, as "I like it" and "I am sure" do.
func (c *Claim) empty(item english.Phrase) bool {
	passing := c.SubjectType == Speaker && (lightVerbs[c.Verb] || c.Past)
	points := item.Has("it", "that", "this", "them", "him", "her", "one", "you", "me", "so", "any", "those", "these")
	if len(c.Value)+len(c.Amounts) > 0 {
		return c.Verb == be && attitudes[c.Head]
	}
	return points || c.Verb == be || passing
}

// frame reads all of a clause but its complement, and reports whether its subject is known.
func (r *reading) frame(cl english.Clause) (Claim, bool) {
	c := Claim{Relation: cl.Verb, Kind: Assertion, Intent: State, Importance: DefaultImportance}
	c.Verb = verbKey(cl.Verb)
	c.Past, c.Able, c.Ongoing = cl.Tense == english.Past, cl.Modal == "can", cl.Progressive
	never := cl.Has("never") && c.Past || cl.Perfect
	c.Ever = cl.Negated && never && !cl.Has("since", "lately")
	c.Pending, c.Sole = cl.Has("yet"), cl.Has("only", "sole", "solely", "exclusively") && !c.Able
	if cl.Negated || cl.Ceased {
		c.Kind, c.Changed, c.Past = Negation, cl.Ceased, c.Past && !cl.Ceased
	}
	if cl.Negated && cl.Has(partial...) {
		c.Kind = Elaboration
	}
	switch {
	case cl.Mood == english.Command:
		c.Intent = Advice
	case cl.Mood == english.Plan && cl.Modal == "will" && cl.Person != english.First:
	case cl.Mood != english.Statement, slices.Contains(limiting, cl.Link), slices.Contains(cl.Chain, "try"):
		c.Intent = Hypothetical
	}
	switch subject := cl.Subject; {
	case cl.Implied && cl.Person != english.Second && len(r.Text) > shortTurn:
		return c, false // In a list, what is left out is the item and not the speaker.
	case cl.Person == english.First && (cl.Implied || len(subject.Tokens) == 1):
		c.aboutSpeaker(r.Who())
	case cl.Person == english.Second:
		c.aboutSpeaker(r.Listener)
	case len(subject.Tokens) == 1 && subject.Has("it", "he", "she", "they"):
		if r.Topic == nil {
			return c, false
		}
		c.Subject, c.SubjectType, c.Owner, c.About, c.Guessed = r.Topic.Subject, r.Topic.SubjectType, r.Topic.Owner, r.Topic.About, true
		return c, len(c.About) > 0
	case subject.Has("mine") || Key(subject.Head().Word) == favourite:
		asked := r.askedProperty(cl)
		c.setSubject(asked.Bare(), r.Passage)
		c.ownedBy(r.Who())
		return c, !asked.IsZero()
	default:
		if c.setSubject(subject, r.Passage); Key(subject.At(0).Word) == favourite {
			c.ownedBy(r.Who())
		}
		if subject.Has("some", "many", "other", "others", "another", "few", "most", "one") {
			c.Kind = Elaboration
		}
		return c, len(c.About) > 0 || c.SubjectType == Speaker
	}
	return c, true
}

var (
	be, have, like, work = Key("be"), Key("have"), Key("like"), Key("work")
	favourite, job       = Key("favourite"), Key("job")
)

func verbKey(verb string) string {
	main, particle, _ := strings.Cut(verb, " ")
	return strings.TrimSpace(Key(main) + " " + particle)
}

func isProperty(p english.Phrase) bool {
	return properties[Key(p.Head().Word)] || slices.Contains(termsOf(p.Tokens), favourite) && p.Head().Tag != "NNS"
}

var limiting = []string{"if", "when", "unless", "whenever", "until", "while", "once", "where"}

// conditions returns the words of the clauses that limit clause i, and of what leads into it:
// "On Sundays the shop is closed if it rains".
func conditions(s english.Sentence, i int) []string {
	var terms []string
	for _, j := range []int{i - 1, i + 1} {
		if j >= 0 && j < len(s.Clauses) && slices.Contains(limiting, s.Clauses[j].Link) {
			terms = append(terms, termsOf(s.Clauses[j].Tokens)...)
		}
	}
	cl := s.Clauses[i]
	if lead := cl.Slice(0, cl.Index(cl.Subject.Start)); lead.At(0).IsPreposition() || lead.At(0).IsTime() {
		terms = append(terms, termsOf(lead.Tokens)...)
	}
	return terms
}
