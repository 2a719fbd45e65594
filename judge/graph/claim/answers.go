package claim

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// promptTail is how much of a prompt, in bytes, is read for its question and its topic.
const promptTail = 400

// hearPrompt notes the question that the prompt ends in, and the thing that it is about.
func (r *reading) hearPrompt() {
	if len(r.Prompt) > promptTail {
		r.Topic = nil
		return
	}
	sentences := english.Analyse(r.Prompt)
	if len(sentences) == 0 {
		return
	}
	last := sentences[len(sentences)-1]
	r.asked, r.askedBy = polarQuestion(last), r.Listener
	things := slices.DeleteFunc(last.NounPhrases(), func(np english.Phrase) bool { return np.Head().IsTime() })
	if at := slices.IndexFunc(things, func(np english.Phrase) bool {
		return np.At(0).Is("the", "this", "that", "my", "your") || np.Head().IsName()
	}); at >= 0 {
		r.Topic = &Claim{}
		r.Topic.setSubject(things[at], r.asHeard())
	} else if len(things) > 1 || last.Has("it", "he", "she", "they") && len(sentences) > 1 {
		r.Topic = nil
	}
}

// asHeard returns the passage as the listener would speak it.
func (r *reading) asHeard() Passage {
	p := Passage{Listener: r.Who()}
	p.Speaker = r.Listener
	return p
}

// polarQuestion returns the clause of a question that "yes" or "no" answers, or nil.
func polarQuestion(s english.Sentence) *english.Clause {
	if len(s.Clauses) != 1 || s.Clauses[0].Mood != english.Asking || s.Clauses[0].Negated || s.Has("what", "which", "who", "where", "when", "why", "how", "or") {
		return nil
	}
	return &s.Clauses[0]
}

// lastBefore returns the last noun phrase that fits, of the turn up to a clause or else of the prompt.
func (r *reading) lastBefore(cl english.Clause, fits func(english.Phrase) bool) (found english.Phrase) {
	for _, text := range []string{r.Prompt, r.Text[:cl.Start]} {
		if len(text) > promptTail {
			return english.Phrase{}
		}
		for _, s := range english.Analyse(text) {
			for _, np := range s.NounPhrases() {
				if fits(np) {
					found = np
				}
			}
		}
	}
	return found
}

// askedProperty returns what "mine" stands for after "What is your favourite film?".
func (r *reading) askedProperty(cl english.Clause) english.Phrase {
	return r.lastBefore(cl, func(np english.Phrase) bool {
		return np.At(0).Is("your", "a") && isProperty(np) && Key(np.Head().Word) != favourite
	})
}

// fillGap returns a clause's complement, with the noun that "I don't have any" or "I love it" leaves out.
func (r *reading) fillGap(cl english.Clause) english.Phrase {
	var meant english.Phrase
	left := cl.Complement
	knows := cl.Perfect && cl.Verb != "have" || verbKey(cl.Verb) == like || cl.Verb == "hate"
	counts := len(left.Tokens) == 1 && (left.Has("any", "one", "none") || left.At(0).Tag == "CD")
	switch {
	case cl.Person != english.First:
	case knows && left.At(0).Is("it", "them") && len(termsOf(left.Tokens)) == 0:
		meant = r.lastBefore(cl, func(np english.Phrase) bool {
			return np.Head().IsNoun() && !np.Head().IsTime() && len(termsOf(np.Tokens)) > 0
		})
	case cl.Verb == "have" && counts:
		meant = r.lastBefore(cl, func(np english.Phrase) bool { return isBelonging(np.Head()) })
		meant = meant.Slice(max(len(meant.Tokens)-1, 0), len(meant.Tokens))
	}
	if meant.IsZero() {
		return left
	}
	return meant
}

// readAnswer adds the claim that a bare answer makes: "No, I don't" after "Do you have a car?".
func (r *reading) readAnswer(s english.Sentence, opens bool) {
	if r.asked == nil || s.IsQuestion() {
		return
	}
	elliptical := len(s.Clauses) > 0 && s.Clauses[0].Person == english.First && slices.Contains([]string{"do", "have", "be"}, s.Clauses[0].Verb) &&
		len(termsOf(s.Clauses[0].Complement.Tokens)) == 0 && !s.Clauses[0].Has("it", "that", "them")
	var negated bool
	switch bare := len(s.Tokens) == 1 || !s.At(1).IsWord() || s.At(1).Is("i"); {
	case elliptical && r.asked.Person == english.Second:
		negated = s.Clauses[0].Negated
	case opens && bare && s.At(0).Is("yes", "yeah", "yep", "no", "nope"):
		negated = s.At(0).Is("no", "nope")
	default:
		return
	}
	question := *r.asked
	question.Mood = english.Statement
	asker := reading{Passage: r.Passage}
	if r.askedBy != r.Who() || question.Person == english.Second {
		asker.Passage = r.asHeard()
	}
	c, ok := asker.frame(question)
	courtesy := question.Modal != "" && c.SubjectType == Speaker || framingVerbs[c.Verb] || c.Verb == Key("know")
	if !ok || c.Guessed || courtesy || question.Has(partial...) {
		return
	}
	if c.readComplement(question.Complement); len(c.Value) == 0 {
		return
	}
	if c.Implied = true; negated {
		c.Kind, c.Ever = Negation, question.Perfect
	}
	r.claims = append(r.claims, c)
}
