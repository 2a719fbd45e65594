package datasets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// builder assembles one user, whatever the format: first the history, then the labels that point into it.
type builder struct {
	user *User
	// at is where the user stands in the file, and position how many users came before.
	at       *input.Value
	position int
	slips    *slips
	// names maps whatever evidence may cite to its places. It is built on first use.
	names map[string][]Ref
	// lastSeen holds the last turn before each question, by its id, that comes inside a session.
	lastSeen map[string]Ref
}

func (p *pass) newBuilder(at *input.Value) *builder {
	return &builder{user: &User{}, at: at, position: len(p.ids.users), slips: &p.slips}
}

// setHistory orders sessions by time, keeping the file's order among equals and wherever a date is
// missing. It returns the new position of each session.
func (b *builder) setHistory(sessions []chat.Session) []int {
	order := make([]int, len(sessions))
	for i := range order {
		order[i] = i
	}
	if !slices.ContainsFunc(sessions, func(s chat.Session) bool { return s.Time.IsZero() }) {
		slices.SortStableFunc(order, func(i, j int) int { return sessions[i].Time.Compare(sessions[j].Time) })
	}
	moved := make([]int, len(sessions))
	for to, from := range order {
		b.user.Sessions, moved[from] = append(b.user.Sessions, sessions[from]), to
	}
	// Turns are numbered before any is left out, so that evidence counts them as the file does.
	nameTurns(b.user.Sessions)
	for i := range b.user.Sessions {
		s := &b.user.Sessions[i]
		s.Turns = slices.DeleteFunc(s.Turns, func(t chat.Turn) bool {
			if t.Role == chat.System {
				b.slips.add(systemTurn, b.at, t.ID)
			}
			return t.Role == chat.System
		})
	}
	return moved
}

// sessionLabels returns a distinct name for each session: its id, or id#1, id#2… where that repeats.
func sessionLabels(sessions []chat.Session) []string {
	total, seen := map[string]int{}, map[string]int{}
	for _, s := range sessions {
		total[s.ID]++
	}
	labels := make([]string, len(sessions))
	for i, s := range sessions {
		if labels[i] = s.ID; total[s.ID] > 1 {
			seen[s.ID]++
			labels[i] = fmt.Sprintf("%s#%d", s.ID, seen[s.ID])
		}
	}
	return labels
}

// turnLabel names the turn at a position, counting from 0, as evidence does, counting from 1.
func turnLabel(session string, position int) string {
	return session + ":" + strconv.Itoa(position+1)
}

func nameTurns(sessions []chat.Session) {
	for i, label := range sessionLabels(sessions) {
		for j := range sessions[i].Turns {
			if t := &sessions[i].Turns[j]; t.ID == "" {
				t.ID = turnLabel(label, j)
			}
		}
	}
}

// sessionObservation is an observation that stands within its session and cites turns by number.
type sessionObservation struct {
	Content string       `input:"content|text,required"`
	Turns   *input.Value `input:"turns|utt_id"`
}

// observe adds each session's observations, given in the file's order with what setHistory returned.
func (b *builder) observe(moved []int, bySession [][]sessionObservation) {
	ordered := make([][]sessionObservation, len(moved))
	for from, to := range moved {
		ordered[to] = bySession[from]
	}
	for i, label := range sessionLabels(b.user.Sessions) {
		for _, o := range ordered[i] {
			refs := []Ref{{i, WholeSession}}
			for _, turn := range o.Turns.List() {
				if found, ok := b.index()[label+":"+turn.String()]; ok {
					refs = append(refs, found...)
				} else {
					refs = append(refs, b.evidence(turn)...)
				}
			}
			b.user.Observations = append(b.user.Observations, Observation{Text: o.Content, Evidence: tidy(refs)})
		}
	}
}

func (u *User) setAttribute(key, value string) {
	if u.Profile == nil {
		u.Profile = map[string]string{}
	}
	u.Profile[key] = value
}

// causes returns the ids in a list that name events, and reports the others.
func (b *builder) causes(list *input.Value) []string {
	var ids []string
	for _, v := range list.List() {
		id := v.String()
		if !slices.ContainsFunc(b.user.Events, func(e Event) bool { return e.ID == id }) {
			b.slips.add(unknownCause, v, input.Quote(id))
		} else if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// profile flattens a mapping of attributes to text.
func profile(v *input.Value) (map[string]string, error) {
	if v.Empty() {
		return nil, nil
	}
	if v.Kind != input.Map {
		return map[string]string{"description": flatten(v)}, nil
	}
	var attributes map[string]*input.Value
	if err := v.Decode(&attributes); err != nil {
		return nil, err
	}
	flat := map[string]string{}
	for key, value := range attributes {
		flat[key] = flatten(value)
	}
	return flat, nil
}

func flatten(v *input.Value) string {
	if v == nil {
		return ""
	}
	parts := make([]string, len(v.Items))
	for i, item := range v.Items {
		if parts[i] = flatten(item); v.Kind == input.Map {
			parts[i] = item.Key + ": " + parts[i]
		}
	}
	return v.String() + strings.Join(parts, "; ")
}
