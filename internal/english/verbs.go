package english

import "slices"

// group is a finite verb with the auxiliaries and governed verbs that follow it.
type group struct {
	from, to  int // tokens
	subject   int // the start of a subject that follows the auxiliary, or 0
	subjectTo int
	Predicate
}

// Predicate is what the verbs of a clause say.
type Predicate struct {
	// Verb is the lemma of the last verb, with its particle: "swim" in "I gave up swimming".
	Verb string
	// VerbToken is that verb as it stands in the text.
	VerbToken Token
	// Chain holds the verbs that govern it, outermost first: "give up" there.
	Chain []string
	// Modal is "will", "might", "can" or the like, or empty.
	Modal string
	Tense Tense
	// Perfect is "have lived", Progressive "am living" and Passive "was hired".
	Perfect, Progressive, Passive bool
}

// Tense places a clause in time. The present perfect is Present.
type Tense string

// The tenses.
const (
	Past    Tense = "past"
	Present Tense = "present"
	Future  Tense = "future"
)

// verbGroups finds the groups of a sentence.
func verbGroups(tokens []Token) []group {
	var groups []group
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		p := skipAdverbsBack(tokens, i-1)
		before := tokenAt(tokens, p)
		afterLeadIn := before.Is(",") && len(groups) == 0 && !tokenAt(tokens, p-1).IsNoun()
		afterMark := before.Tag == "UH" || before.Is("-", ";", ":")
		opens := p < 0 || afterMark || afterLeadIn
		// "Been busy" and "Still working on it" have no finite verb, unlike "Running helps".
		lone := opens && t.IsVerb() && !finiteBeforeBreak(tokens[i+1:])
		bare := opens && (t.Tag == "VB" || t.Word == "been" || lone)
		conjunct := before.Tag == "CC" && t.IsVerb()
		joined := len(groups) > 0 && conjunct && t.Tag == groups[len(groups)-1].VerbToken.Tag
		firstPlural := before.Tag == "NNS" && len(groups) == 0
		afterPlural := t.Tag == "VB" && (before.Is("i", "we", "they") || firstPlural)
		if t.finite() || bare || joined || afterPlural {
			g := readGroup(tokens, i)
			groups, i = append(groups, g), g.to-1
		}
	}
	return groups
}

func finiteBeforeBreak(tokens []Token) bool {
	for _, t := range tokens {
		if t.finite() {
			return true
		}
		if t.Is(",", "-", ";", "i", "we", "it") || grammar["link"][t.Word] && t.Tag != "CC" {
			break
		}
	}
	return false
}

func skipAdverbsBack(tokens []Token, i int) int {
	for tokenAt(tokens, i).IsAdverb() || tokenAt(tokens, i).Is("both", "all") && tokenAt(tokens, i-1).Tag == "PRP" {
		i--
	}
	return i
}

func skipAdverbs(tokens []Token, i int) int {
	for ; ; i++ {
		t, next := tokenAt(tokens, i), tokenAt(tokens, i+1)
		floats := t.Is("since", "all", "both") && next.IsVerb()
		noLonger := t.Is("no") && next.Is("longer") || t.Is("longer")
		if !t.IsAdverb() && !floats && !noLonger {
			return i
		}
	}
}

func readGroup(tokens []Token, from int) group {
	g := group{from: from, Predicate: Predicate{Tense: Present, Progressive: tokens[from].Tag == "VBG", Perfect: tokens[from].Word == "been"}}
	if tokens[from].Tag == "VBD" || tokens[from].Tag == "VBN" && !g.Perfect {
		g.Tense = Past
	}
	for i := from; ; {
		t := tokens[i]
		g.Verb, g.VerbToken, g.to = t.Lemma, t, i+1
		if t.Tag == "MD" {
			g.Modal = t.Word
		}
		if next := tokenAt(tokens, i+1); grammar["phrasal"][t.Lemma+" "+next.Word] && (next.Word != "in" || !tokenAt(tokens, i+2).IsTime()) {
			g.Verb, g.to = t.Lemma+" "+next.Word, i+2
		}
		k := skipAdverbs(tokens, g.to)
		if end := invertedSubject(tokens, i, k); i == from && end > k {
			g.subject, g.subjectTo, g.to = k, end, end
			k = skipAdverbs(tokens, end)
		}
		if g.auxiliary(t, tokenAt(tokens, k)) {
			i = k
			continue
		}
		if k = g.governed(tokens, t, k); k == 0 {
			break
		}
		g.Chain, i = append(g.Chain, g.Verb), k
	}
	goingTo := g.Tense == Present && g.Progressive && slices.Contains(g.Chain, "go to")
	if g.Modal == "will" || g.Modal == "shall" || goingTo {
		g.Tense = Future
	}
	return g
}

// invertedSubject returns the end of the subject at k when auxiliary i opens a question.
func invertedSubject(tokens []Token, i, k int) int {
	if !tokens[i].isAuxiliary() || !opensQuestion(tokens, i) {
		return k
	}
	if t := tokenAt(tokens, k); t.Tag == "PRP" || t.Tag == "EX" {
		return k + 1
	}
	end := k
	for t := tokenAt(tokens, end); inSubject(t, tokenAt(tokens, end+1)); t = tokenAt(tokens, end) {
		afterNoun := end > k && tokens[end-1].IsNoun()
		mayBeVerb := knownVerb(t.Word) && !t.capitalised() && tokenAt(tokens, end+1).Tag != "VB"
		needsVerb := tokens[i].Lemma == "do" || tokens[i].Tag == "MD"
		// After "does the user", the model often takes the verb for one more noun.
		if afterNoun && mayBeVerb && needsVerb {
			tokens[end].Tag = "VB"
			break
		}
		if afterNoun && (t.IsAdjective() || t.isDeterminer()) {
			break
		}
		end++
	}
	return end
}

func inSubject(t, next Token) bool {
	joinsNames := t.Tag == "CC" && next.IsName()
	return t.IsNoun() || t.IsAdjective() || t.tagged("DT", "PRP$", "POS") || joinsNames
}

// opensQuestion reports whether auxiliary i stands before its subject.
func opensQuestion(tokens []Token, i int) bool {
	p := skipAdverbsBack(tokens, i-1)
	before := tokenAt(tokens, p)
	asked := slices.ContainsFunc(tokens[i:], func(t Token) bool { return t.Word == "?" })
	if p < 0 || before.Is(",", "-", ":", "and", "but", "so", "or") || before.Tag == "UH" {
		return asked || tokenAt(tokens, i+1).Is("i", "you", "we") && tokens[i].Lemma != "be"
	}
	for ; p >= 0 && asked && !tokens[p].finite() && tokens[p].Tag != "PRP"; p-- {
		if tokens[p].isWh() {
			return true
		}
	}
	return false
}

func (t Token) isWh() bool {
	return t.Is("what", "which", "who", "whom", "whose", "when", "where", "why", "how")
}

// auxiliary reports whether t only helps the next verb, and notes the aspect that it adds.
func (g *group) auxiliary(t, next Token) bool {
	participle := next.tagged("VBN", "VBD")
	copula := g.from > 0 && t.Is("is", "was")
	hobby := next.IsKind("pastime") && copula && next.Lemma != "read" // "My hobby is knitting."
	switch {
	case !next.IsVerb():
		return false
	case t.Tag == "MD" || t.Lemma == "do" && next.Tag != "VBG":
	case t.Lemma == "have" && participle:
		g.Perfect = true
	case t.Lemma == "be" && next.Tag == "VBG" && !hobby:
		g.Progressive = true
	case (t.Lemma == "be" || t.Lemma == "get") && participle:
		g.Passive = true
	default:
		return false
	}
	return true
}

// governed returns the verb that t governs, as "plan" does in "plan to move", or 0.
func (g *group) governed(tokens []Token, t Token, k int) int {
	j := k
	if tokenAt(tokens, j).Is("forward") || g.Verb == "be" && tokenAt(tokens, j).Is("about") {
		j++
	}
	marked := tokenAt(tokens, j).Is("to", "of", "about", "on", "into")
	if marked {
		j = skipAdverbs(tokens, j+1)
	}
	next := tokenAt(tokens, j)
	motion := t.Lemma == "go" || t.Lemma == "get"
	mayBeBase := knownVerb(next.Word) && !next.capitalised() && !motion
	base := next.Tag == "VB" || mayBeBase
	infinitive := marked && tokens[j-1].Word != "of" && base
	mayBeGerund := verbTag(next.Word) == "VBG" && knownVerb(verbLemma(next.Word)) && !tokenAt(tokens, j+1).IsNoun()
	gerund := next.Tag == "VBG" || !marked && mayBeGerund
	usedTo := t.Is("used", "use") && infinitive
	switch {
	case !infinitive && !gerund:
		return 0
	case t.Word == "going" && infinitive:
		g.Verb = "go to"
	case g.Verb == "be" && j > k+1 && tokens[k].Word == "about":
		g.Verb = "go to"
	case (g.Verb == "like" || g.Verb == "love") && g.Modal == "would":
	case g.Verb == "stop" && infinitive, g.Verb == "have" && !infinitive, g.Verb == "use" && !usedTo:
		return 0
	case !slices.ContainsFunc([]string{"wish", "plan", "cease", "aspect"}, func(list string) bool { return grammar[list][g.Verb] }):
		return 0
	}
	if j >= len(tokens) { // The text breaks off, as in "I want to".
		return 0
	}
	if !next.IsVerb() {
		tokens[j].Tag, tokens[j].Lemma = "VB", verbLemma(next.Word)
		if gerund {
			tokens[j].Tag = "VBG"
		}
	}
	return j
}
