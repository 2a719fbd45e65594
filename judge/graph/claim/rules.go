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
	// asked is the last question before the sentence being read, and askedBy whose it is.
	asked   *english.Clause
	askedBy string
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
		r.readAnswer(s, i == 0)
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
		if r.asked = nil; s.IsQuestion() {
			r.asked, r.askedBy = polarQuestion(s), p.Who()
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
	cl = plainly(s, i)
	c, ok := r.frame(cl)
	if cl.Mood == english.Statement || cl.Mood == english.Plan || cl.Mood == english.Hedge {
		r.presuppose(cl)
	}
	if i > 0 && s.Clauses[i-1].Verb == "wish" {
		r.counterfactual(c, cl)
		return
	}
	frames := framingVerbs[c.Verb] && (c.SubjectType == Speaker || c.Guessed)
	if !ok || frames && (cl.Complement.IsZero() || !cl.Perfect) {
		return
	}
	complement := r.fillGap(cl)
	c.Implied = complement.Start != cl.Complement.Start
	// "Green is my favourite colour" says what "My favourite colour is green" does.
	inverted := isProperty(cl.Object) && !isProperty(cl.Subject) && cl.Object.At(0).Is("my", "your", "our", "the")
	if cl.Verb == "be" && c.SubjectType != Speaker && !c.Guessed && inverted {
		c.setSubject(cl.Object, r.Passage)
		complement, cl.Subject = cl.Subject, cl.Object
	}
	items := alternatives(complement)
	several := len(items) > 1 && (c.SubjectType != Speaker || c.Verb != be)
	for n, item := range items {
		one := c
		one.readComplement(item)
		if n > 0 && one.Role == "" && len(items[0].Tokens) > 0 && items[0].At(0).IsPreposition() {
			one.Role = items[0].At(0).Word
			one.Relation += " " + one.Role
		}
		one.Scope = append(one.Scope, conditions(s, i)...)
		one.Added = several && !one.Negated() && len(one.Amounts) == 0 || addition.MatchString(cl.Text)
		one.normalise(cl, item)
		if !one.empty(item) {
			r.claims = append(r.claims, one)
			r.imply(one, cl)
		}
	}
	if slices.Contains(c.About, Key("name")) {
		r.Topic = nil
	} else if c.SubjectType != Speaker && len(c.About) > 0 {
		r.Topic = &c
	} else if object := cl.Object.Bare(); object.Head().IsNoun() && !object.Head().IsTime() {
		r.Topic = &Claim{}
		r.Topic.setSubject(cl.Object, r.Passage)
	}
}

// empty reports whether a claim says nothing that another could deny, as "I like it" and "I am sure" do.
func (c *Claim) empty(item english.Phrase) bool {
	passing := lightVerbs[c.Verb] || c.Ongoing || c.Past && !c.Ever
	points := item.Has("it", "that", "this", "them", "him", "her", "one", "you", "me", "so", "any", "those", "these")
	if len(c.Value)+len(c.Amounts) > 0 {
		return c.Verb == be && attitudes[c.Head]
	}
	return points || c.Verb == be || c.SubjectType == Speaker && passing
}

// frame reads all of a clause but its complement, and reports whether its subject is known.
func (r *reading) frame(cl english.Clause) (Claim, bool) {
	c := Claim{Relation: cl.Verb, Kind: Assertion, Intent: State, Importance: DefaultImportance}
	c.Verb = verbKey(cl.Verb)
	c.Past, c.Able, c.Ongoing = cl.Tense == english.Past, cl.Modal == "can", cl.Progressive
	never := cl.Has("never") && (cl.Perfect || c.Past)
	c.Ever = cl.Negated && (never || cl.Perfect && !cl.Has("in", "since", "for", "lately"))
	c.Pending, c.Sole = cl.Has("yet"), cl.Has("only", "sole", "solely", "exclusively") && !c.Able
	if cl.Negated || cl.Ceased {
		c.Kind, c.Changed, c.Past = Negation, cl.Ceased, c.Past && !cl.Ceased
	}
	dislikes := c.Verb == like && cl.Has("much") && !cl.Has("as")
	if cl.Negated && cl.Has(partial...) && !cl.HasRun("at", "all") && !dislikes {
		c.Kind = Elaboration
	}
	switch {
	case cl.Mood == english.Command:
		c.Intent = Advice
	case cl.Mood == english.Plan && cl.Modal == "will" && cl.Person != english.First:
	case cl.Mood != english.Statement, cl.Link == "when", cl.Link == "whenever", cl.Link == "until", cl.Link == "once", cl.Link == "what", cl.Link == "how":
		c.Intent = Hypothetical
	case slices.ContainsFunc(cl.Chain, func(verb string) bool { return verb == "try" || verb == "need" || verb == "have" || verb == "get" }):
		c.Intent = Hypothetical
	}
	switch subject := cl.Subject; {
	case cl.Implied && cl.Person != english.Second && len(r.Text) > shortTurn:
		return c, false // In a list, what is left out is the item and not the speaker.
	case cl.Person == english.First && (cl.Implied || len(subject.Tokens) == 1):
		c.aboutSpeaker(r.Who())
	case cl.Person == english.Second:
		c.aboutSpeaker(r.Listener)
	case subject.At(0).Is("there"):
		c.Subject, c.Relation, c.Verb = "there", "is", have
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

// conditions returns the words of the clauses that limit clause i, and of what leads into it:
// "On Sundays the shop is closed if it rains".
func conditions(s english.Sentence, i int) []string {
	var terms []string
	for j, other := range s.Clauses {
		limits := slices.Contains([]string{"if", "when", "unless", "whenever", "until", "while", "once", "where"}, other.Link)
		restricts := limits || other.Link == "that" || other.Link == "who"
		if j == i-1 && limits || j == i+1 && restricts {
			terms = append(terms, termsOf(other.Tokens)...)
		}
	}
	cl := s.Clauses[i]
	lead := cl.Slice(0, cl.Index(cl.Subject.Start))
	heading := i == 0 && cl.At(len(lead.Tokens)).Is(":")
	sets := lead.At(0).Is("on", "in", "at", "for", "with", "without", "during") || lead.At(0).IsTime() || heading
	if !cl.Implied && sets && !lead.Has("fact", "course") {
		terms = append(terms, termsOf(lead.Tokens)...)
	}
	return terms
}
