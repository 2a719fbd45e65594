package datasets

import (
	"strconv"
	"strings"
)

// AtCheckpoint returns the id that a question has when it is asked after that many sessions.
// Reports pair the askings of one question by [WithoutCheckpoint].
func AtCheckpoint(id string, sessions int) string { return id + "@" + strconv.Itoa(sessions) }

// WithoutCheckpoint undoes [AtCheckpoint], and returns any other id as it is.
func WithoutCheckpoint(id string, sessions int) string {
	return strings.TrimSuffix(id, AtCheckpoint("", sessions))
}
