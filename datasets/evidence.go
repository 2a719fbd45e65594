package datasets

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

var (
	// turnJoint is what stands, or was mistyped, between a session's id and a turn's number.
	turnJoint = regexp.MustCompile(`\s*[:;：]\s*(\d+)\b`)
	// strayColon is the first colon of D:11:26.
	strayColon  = regexp.MustCompile(`^(\pL+):(\d+:\d+)$`)
	leadingZero = regexp.MustCompile(`:0+(\d)`)
)

// index returns what each name that evidence may cite stands for.
func (b *builder) index() map[string][]Ref {
	if b.names != nil {
		return b.names
	}
	b.names = map[string][]Ref{}
	labels := sessionLabels(b.user.Sessions)
	for i, s := range b.user.Sessions {
		whole := Ref{i, WholeSession}
		if b.names[s.ID] = append(b.names[s.ID], whole); labels[i] != s.ID {
			b.names[labels[i]] = []Ref{whole}
		}
	}
	for i, s := range b.user.Sessions {
		for j, t := range s.Turns {
			b.name(t.ID, Ref{i, j})
		}
	}
	for i, s := range b.user.Sessions {
		for j, t := range s.Turns {
			// A turn whose id has this form is numbered by the file, perhaps with gaps.
			if !strings.HasPrefix(t.ID, labels[i]+":") {
				b.name(turnLabel(labels[i], j), Ref{i, j})
			}
		}
	}
	return b.names
}

// name makes refs citable under a name that is not yet taken.
func (b *builder) name(name string, refs ...Ref) {
	if _, taken := b.index()[name]; !taken {
		b.names[name] = refs
	}
}

// lookupLoosely finds a name despite slips of typing that leave only one reading.
func (b *builder) lookupLoosely(name string) (refs []Ref, ok bool) {
	if refs, ok := b.index()[name]; ok {
		return refs, true
	}
	name = leadingZero.ReplaceAllString(strayColon.ReplaceAllString(name, "$1$2"), ":$1")
	matches := 0
	for known, places := range b.names {
		if strings.EqualFold(wholeID(known), wholeID(name)) {
			refs = places
			matches++
		}
	}
	return refs, matches == 1
}

// evidence resolves lists of session, turn and event ids. An entry that names nothing as it stands
// is repaired if that takes no guess, and is reported if it does.
func (b *builder) evidence(lists ...*input.Value) []Ref {
	var refs []Ref
	for _, list := range lists {
		for _, entry := range list.List() {
			if found, ok := b.index()[entry.String()]; ok || entry.Empty() {
				refs = append(refs, found...)
			} else {
				refs = append(refs, b.repair(entry)...)
			}
		}
	}
	return tidy(refs)
}

func (b *builder) repair(entry *input.Value) []Ref {
	text := flatten(entry)
	joined := turnJoint.ReplaceAllString(wholeID(text), ":$1")
	if refs, ok := b.lookupLoosely(joined); ok {
		b.slips.add(repairedEvidence, entry, input.Quote(text))
		return refs
	}
	var refs []Ref
	parts := strings.FieldsFunc(joined, func(r rune) bool { return strings.ContainsRune(" \t\n,;|", r) })
	whole := len(parts) > 0
	for _, part := range parts {
		found, ok := b.lookupLoosely(part)
		if ok {
			refs = append(refs, found...)
		}
		whole = whole && ok
	}
	if whole {
		b.slips.add(repairedEvidence, entry, input.Quote(text))
		return refs
	}
	// Of "session 2" nothing is kept, though a session may be called "2". Turns are distinctive.
	b.slips.add(unknownEvidence, entry, input.Quote(text))
	return slices.DeleteFunc(refs, func(r Ref) bool { return r.Turn == WholeSession })
}

// tidy drops repeats, and a whole session of which a turn is known.
func tidy(refs []Ref) []Ref {
	var kept []Ref
	seen := map[Ref]bool{}
	for _, r := range refs {
		if r.Turn != WholeSession {
			seen[Ref{r.Session, WholeSession}] = true
		}
	}
	for _, r := range refs {
		if !seen[r] {
			seen[r], kept = true, append(kept, r)
		}
	}
	return kept
}

func wholeSessions(positions []int) []Ref {
	var refs []Ref
	for _, i := range positions {
		refs = append(refs, Ref{i, WholeSession})
	}
	return refs
}

// sessionsOf returns the positions of the sessions that refs touch, without repeats.
func sessionsOf(refs []Ref) []int {
	var positions []int
	for _, r := range refs {
		if !slices.Contains(positions, r.Session) {
			positions = append(positions, r.Session)
		}
	}
	return positions
}
