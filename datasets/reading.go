package datasets

import (
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
)

// Reading says what was made of a dataset's files, so that a person can see a misreading.
type Reading struct {
	// Export names the product whose export this is, as in "a ChatGPT export", or is "".
	Export string `json:"export,omitempty"`
	// First and Last are the earliest and the latest time in any history.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
	// UserTurns counts the turns of the users' side.
	UserTurns int `json:"user_turns"`
	// Users are the first few ids, and UserNames and OtherNames the first few speakers of each side.
	Users      []string `json:"users"`
	UserNames  []string `json:"user_names,omitempty"`
	OtherNames []string `json:"other_names,omitempty"`
	// Guesses are what the files left open and their evidence settled, each with that evidence.
	Guesses []string `json:"guesses,omitempty"`
	// Defaults are what stood in for a column that a log lacks.
	Defaults []string `json:"defaults,omitempty"`
}

// namesShown is how many names a Reading keeps of each sort.
const namesShown = 6

func (r *Reading) add(u *User) {
	keep := func(names *[]string, name string) {
		if name != "" && len(*names) < namesShown && !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	keep(&r.Users, u.ID)
	for _, s := range u.Sessions {
		r.span(s.Time)
		for _, t := range s.Turns {
			if r.span(t.Time); t.Role == chat.User {
				r.UserTurns++
				keep(&r.UserNames, t.Speaker)
			} else {
				keep(&r.OtherNames, t.Speaker)
			}
		}
	}
}

func (r *Reading) span(t time.Time) {
	if !t.IsZero() && (r.First.IsZero() || t.Before(r.First)) {
		r.First = t
	}
	if t.After(r.Last) {
		r.Last = t
	}
}
