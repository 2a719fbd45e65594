// Package defect owns wrappers that change a system in one known way: six that harm its memory, and
// three that should change no score. They show what a suite can see.
//
// A wrapper's name is the system's, a plus sign and the change. Closing the system is left to the caller.
package defect

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
)

// stateless wraps a system in a change that remembers nothing.
func stateless(s agent.System, name string, c change) agent.System {
	return wrapped{s, name, func() change { return c }}
}

// ForgetsOld caps the store at the latest share of the sessions so far, and at least one.
func ForgetsOld(s agent.System, share float64) agent.System {
	return stateless(s, "forgets-old", change{drops: true, keep: func(all []chat.Session) []chat.Session {
		return all[len(all)-min(max(int(share*float64(len(all))), 1), len(all)):]
	}})
}

// LosesDates stores every session and turn without its time.
func LosesDates(s agent.System) agent.System {
	return stateless(s, "loses-dates", change{store: func(session chat.Session) []chat.Session {
		session.Time = time.Time{}
		for i := range session.Turns {
			session.Turns[i].Time = time.Time{}
		}
		return []chat.Session{session}
	}})
}

// IgnoresLater lets the first statement on a subject win, as a careless test for duplicates does. In
// the later half of the sessions so far, it drops each turn of a person's that has two content words
// in common with one in the earlier half, and the bot's reply to it.
func IgnoresLater(s agent.System) agent.System {
	return stateless(s, "ignores-later", change{drops: true, keep: func(all []chat.Session) []chat.Session {
		kept := slices.Clone(all[:(len(all)+1)/2])
		var earlier [][]string
		for _, session := range kept {
			for _, t := range session.Turns {
				if t.ByPerson() {
					earlier = append(earlier, termsOf(t))
				}
			}
		}
		for _, session := range all[len(kept):] {
			dropping := false
			session.Turns = slices.DeleteFunc(slices.Clone(session.Turns), func(t chat.Turn) bool {
				if terms := termsOf(t); t.ByPerson() {
					dropping = slices.ContainsFunc(earlier, func(old []string) bool { return shared(old, terms) >= 2 })
				}
				return dropping
			})
			if len(session.Turns) > 0 {
				kept = append(kept, session)
			}
		}
		return kept
	}})
}

func termsOf(t chat.Turn) []string {
	return slices.Compact(slices.Sorted(slices.Values(english.Terms(t.Text))))
}

func shared(sorted, terms []string) (n int) {
	for _, term := range terms {
		if _, found := slices.BinarySearch(sorted, term); found {
			n++
		}
	}
	return n
}

// CutsTurns stores only the first so many characters of each turn, and at least one.
func CutsTurns(s agent.System, characters int) agent.System {
	return stateless(s, "cuts-turns", change{store: func(session chat.Session) []chat.Session {
		for i, t := range session.Turns {
			session.Turns[i].Text = firstOf(t.Text, max(characters, 1))
		}
		return []chat.Session{session}
	}})
}

func firstOf(text string, characters int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), characters)])
}

// strangeIDs is where the numbers of another user's sessions start, beyond those of any history.
const strangeIDs = 1_000_000

// MixesUsers stores, with each session, one of another user's under the same date. They come from
// the first of the histories that does not begin as the namespace's own does, so two serve any user.
func MixesUsers(s agent.System, histories ...[]chat.Session) agent.System {
	return wrapped{s, "mixes-users", func() change {
		var other []chat.Session
		fed := 0
		return change{store: func(own chat.Session) []chat.Session {
			sameText := func(a, b chat.Turn) bool { return a.Text == b.Text }
			strange := func(h []chat.Session) bool { return len(h) > 0 && !slices.EqualFunc(h[0].Turns, own.Turns, sameText) }
			if at := slices.IndexFunc(histories, strange); fed == 0 && at >= 0 {
				other = histories[at]
			}
			if fed++; fed > len(other) {
				return []chat.Session{own}
			}
			leak := chat.Session{ID: "s" + strconv.Itoa(strangeIDs+fed), Time: own.Time, Turns: slices.Clone(other[fed-1].Turns)}
			for i := range leak.Turns {
				leak.Turns[i].ID, leak.Turns[i].Time = leak.ID+"t"+strconv.Itoa(i+1), time.Time{}
			}
			return []chat.Session{own, leak}
		}}
	}}
}

// NeverDeclines guesses where the system declines, and reports no support. It guesses the first
// words of its context. Declines finds a refusal in words; nil leaves it to the reply's flag.
func NeverDeclines(s agent.System, declines func(text string) bool) agent.System {
	return stateless(s, "never-declines", change{answer: func(_ agent.Query, r agent.Reply) agent.Reply {
		inWords := func(text string) bool { return declines != nil && declines(text) }
		if r.Support = nil; !r.Declined && !inWords(r.Text) {
			return r
		}
		r.Text, r.Declined, r.Gated = "The usual one.", false, false
		if at := slices.IndexFunc(r.Passages, func(p agent.Passage) bool { return len(p.Turns) > 0 }); at >= 0 {
			if guess := firstOf(r.Passages[at].Turns[0].Text, 30); !inWords(guess) {
				r.Text = cmp.Or(guess, r.Text)
			}
		}
		return r
	}})
}

var (
	greetings = []string{"Sure!", "Happy to help.", "Good question!", "Of course.", "Thanks for asking."}
	closings  = []string{"Let me know if you need anything else.", "Hope that helps!", "Is there anything else I can do for you?"}
)

// Chatty puts each answer between a greeting and an offer, drawn by the seed. It is harmless.
func Chatty(s agent.System, seed int64) agent.System {
	return stateless(s, "chatty", change{answer: func(q agent.Query, r agent.Reply) agent.Reply {
		if text := strings.TrimSpace(r.Text); text != "" {
			lot := sha256.Sum256(fmt.Append(nil, seed, q.Text))
			r.Text = greetings[int(lot[0])%len(greetings)] + "\n\n" + text + "\n\n" + closings[int(lot[1])%len(closings)]
		}
		return r
	}})
}

// Reseeded has the system's chat models sample afresh, and sets its parameter "seed" if it has one.
// It is harmless, and shows how much of a change is chance.
func Reseeded(s agent.System, seed int64) agent.System {
	_, declared := s.Info().Param("seed")
	return stateless(s, "new-seed", change{call: func(ctx context.Context, params agent.Params) (context.Context, agent.Params) {
		if declared {
			params = params.With("seed", strconv.FormatInt(strangeIDs+seed, 10))
		}
		return model.WithRepeat(ctx, strangeIDs+int(seed)), params
	}})
}

// RenamesIDs gives the system other ids for sessions and turns, in no order, and turns them back in
// its replies. It is harmless.
func RenamesIDs(s agent.System, seed int64) agent.System {
	return wrapped{s, "renamed-ids", func() change {
		original := map[string]string{}
		rename := func(id string) string {
			name := fmt.Sprintf("m%.8x", sha256.Sum256(fmt.Append(nil, seed, id)))
			original[name] = id
			return name
		}
		return change{
			store: func(session chat.Session) []chat.Session {
				session.ID = rename(session.ID)
				for i, t := range session.Turns {
					session.Turns[i].ID = rename(t.ID)
				}
				return []chat.Session{session}
			},
			id: func(name string) string { return cmp.Or(original[name], name) },
		}
	}}
}
