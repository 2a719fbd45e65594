package rules

import (
	"strings"
	"time"
)

// reply is an answer with its asides removed.
type reply struct {
	// core is what the reply marks as its answer, or all of it when it marks nothing.
	core *text
	// body is all of it, and is empty when core is.
	body string
}

var asides = []string{"note:", "evidence:", "source:", "sources:", "reasoning:", "explanation:"}

func readReply(source string, q *question, golds []*gold, now time.Time) reply {
	body := withoutAsides(q.withoutEcho(plain(source)))
	r := reply{}
	if marked := markedAnswer(body); marked != "" {
		r.body, body = body, marked
	}
	r.core = parse(body, now)
	for _, c := range r.core.clauses {
		if from, _, ok := instructionCue.Find(c.tokens); ok {
			return reply{core: parse(body[:c.tokens[from].Start], now)}
		}
	}
	if gist := q.withoutChatter(body, golds); gist != body {
		r.core = parse(gist, now)
	}
	return r
}

// withoutAsides drops the numbers and bullets of lists, and the notes that follow an answer on
// lines of their own.
func withoutAsides(s string) string {
	if !strings.Contains(s, "\n") {
		return s
	}
	numbered := strings.Contains(s, "2. ") || strings.Contains(s, "2) ")
	var b strings.Builder
	open := 0
	for line := range strings.Lines(s) {
		line = strings.TrimSpace(line)
		if open > 0 || b.Len() > 0 && strings.HasPrefix(line, "(") {
			open = max(open+strings.Count(line, "(")-strings.Count(line, ")"), 0)
			continue
		}
		if line == "" || b.Len() > 0 && isAside(line) {
			continue
		}
		if rest := strings.TrimLeft(line, "0123456789"); numbered && len(line)-len(rest) <= 2 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
			line = rest[2:]
		}
		b.WriteString(strings.TrimPrefix(strings.TrimLeft(line, "•#> "), "- "))
		b.WriteByte('\n')
	}
	return b.String()
}

func isAside(line string) bool {
	for _, label := range asides {
		if hasPrefixFold(line, label) {
			return true
		}
	}
	return false
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// markedAnswer returns what follows the last "Answer:" or "the answer is:". Without the colon the
// phrase marks nothing, since the rest may be "not known".
func markedAnswer(s string) string {
	for end := len(s); ; {
		colon := strings.LastIndexByte(s[:end], ':')
		if colon < 0 {
			return ""
		}
		for _, label := range []string{"answer", "answer is", "answer would be"} {
			if start := colon - len(label); start >= 0 && strings.EqualFold(s[start:colon], label) {
				if rest := strings.TrimSpace(s[colon+1:]); rest != "" {
					return rest
				}
			}
		}
		end = colon
	}
}

// stated returns the terms that the text asserts or denies, leaving out those of an offer to help.
func (t *text) stated() []term {
	return where(t.terms, func(x term) bool {
		c := t.clauses[x.clause]
		return !c.courtesy || !c.asks && c.tokens[0].Lower != "if"
	})
}

// decisive returns those of the candidates that the reply commits to: the ones in its last
// conclusion, or else in the first sentence that has any.
func (t *text) decisive(candidates []term) []term {
	if len(candidates) == 0 {
		return nil
	}
	for i := len(candidates) - 1; i >= 0; i-- {
		x := candidates[i]
		if t.tokens[x.from].Equals {
			return candidates[i : i+1]
		}
		if from, ok := t.conclusionOf(x.clause); ok {
			return where(candidates[:i+1], func(y term) bool { return y.clause >= from })
		}
	}
	first := t.clauses[candidates[0].clause].sentence
	return where(candidates, func(x term) bool { return t.clauses[x.clause].sentence == first })
}

// conclusionOf returns the clause that opens the conclusion in which clause c stands, if it does.
func (t *text) conclusionOf(c int) (int, bool) {
	for i := c; i >= 0 && t.clauses[i].sentence == t.clauses[c].sentence; i-- {
		if t.clauses[i].concludes {
			return i, true
		}
	}
	return 0, false
}
