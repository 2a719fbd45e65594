package datasets

import (
	"github.com/memeval/memeval/internal/input"
)

// HoldsHistories reports whether a file is laid out by user and session, for [Open], and not as
// the separate conversations of [ReadTranscripts]. Its first readable record decides.
func HoldsHistories(path string) bool {
	for v, err := range unwrapped(input.Open(path, input.Options{Under: "users", Columns: logColumns})) {
		if err == nil {
			format, _ := recognise(v)
			if format == ChatLog {
				return messagesOf(v) == nil && singleMessages(v)[0].Get("user_id", "user", "customer_id") != nil
			}
			return format != ""
		}
	}
	return false
}

// Transcripts returns a user's history as one conversation under the user's id, or as one for
// each session under "user/session".
func (u *User) Transcripts(perSession bool) []Transcript {
	whole := Transcript{ID: u.ID}
	var each []Transcript
	for _, s := range u.Sessions {
		whole.Turns = append(whole.Turns, s.Turns...)
		each = append(each, Transcript{ID: u.ID + "/" + s.ID, Turns: s.Turns})
	}
	if perSession {
		return each
	}
	return []Transcript{whole}
}
