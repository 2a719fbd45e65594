package chatlog

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/input"
)

// Place says whose a message or conversation is, and when it took place.
type Place struct {
	User    ID           `input:"user_id|user|customer_id|customer|client_id|client|account_id"`
	Session ID           `input:"session_id|session|conversation_id|chat_id|thread_id|ticket_id|dialogue_id|conversation|chat|thread|ticket"`
	Stamp   *input.Value `input:"timestamp|datetime|created_at|sent_at|created|ts"`
	Date    *input.Value
	Time    *input.Value
}

// ID names a user or a session.
type ID string

// UnmarshalInput reads an id, or the id of an object such as {"id": 7, "name": "Ann"}.
func (id *ID) UnmarshalInput(v *input.Value) error {
	*id = idOf(v)
	return nil
}

func idOf(v *input.Value) ID {
	return ID(cmp.Or(v.String(), filled(v, "id", "uuid", "email", "name").String()))
}

// Where a record lacks the usual keys, these serve, in it or in one of its holders.
var (
	otherUserKeys    = []string{"user_id", "user", "customer_id", "end_user_id", "visitor_id", "contact_id"}
	otherSessionKeys = []string{"thread_id", "conversation_id", "session_id", "chat_id"}
	otherTimeKeys    = []string{"timestamp", "created_at", "create_time", "created_on", "start_time", "started_at", "message_time", "event_time"}
	holders          = []string{
		"metadata", "meta", "extra", "config", "configurable", "context", "attributes", "properties", "additional_kwargs", "request", "session",
	}
)

// seek fills in what is missing from where exports put it.
func (p *Place) seek(v *input.Value) {
	if p.User == "" {
		p.User = idOf(nested(v, otherUserKeys))
	}
	if p.Session == "" {
		p.Session = idOf(nested(v, otherSessionKeys))
	}
	if p.Stamp == nil && p.Date == nil && p.Time == nil {
		p.Stamp = nested(v, otherTimeKeys)
	}
}

// nested finds a key in a record, in its holders, or in a column such as "metadata.user_id".
func nested(v *input.Value, keys []string) *input.Value {
	if found := filled(v, keys...); found != nil || v.Kind != input.Map {
		return found
	}
	for _, item := range v.Items {
		holder, rest, flattened := strings.Cut(item.Key, ".")
		held := isAmong(holder, holders)
		if flattened && !item.Empty() {
			if last := rest[strings.LastIndex(rest, ".")+1:]; held && isAmong(last, keys) || isAmong(holder+rest, keys) {
				return item
			}
		} else if held {
			if found := nested(item.Parsed(), keys); found != nil {
				return found
			}
		}
	}
	return nil
}

var mayNameUser = regexp.MustCompile(`^(uid|email|phone|(user|cust(omer)?|client|contact|visitor|member|patient|person|student)(id|uuid|name|email|phone|key|no|number))$`)

// watchIDs looks in a record that names no user for a key that may, and differs from record to record.
func (r *Reader) watchIDs(v *input.Value, e Entry) {
	_, settled := r.Map["user"]
	isUsers := e.Form != Row || e.Said[0].Role == userSide
	if settled || !isUsers || r.secondID != nil {
		return
	}
	for _, item := range v.Items {
		if item.Kind == input.Map && isAmong(item.Key, holders) {
			r.watchIDs(item, e)
		} else if id := item.String(); id != "" && mayNameUser.MatchString(input.Fold(item.Key)) {
			if r.unreadIDs == nil {
				r.unreadIDs = map[string]string{}
			}
			if r.unreadIDs[item.Key] = cmp.Or(r.unreadIDs[item.Key], id); r.unreadIDs[item.Key] != id {
				r.secondID = item
			}
		}
	}
}

func isAmong(key string, keys []string) bool {
	return slices.ContainsFunc(keys, func(other string) bool { return input.SameKey(key, other) })
}

// when joins a date and a time of day that stand in two columns.
func (p Place) when() (time.Time, error) {
	var t time.Time
	if !p.Stamp.Empty() || p.Date.Empty() && p.Time.Empty() {
		return t, p.Stamp.Decode(&t)
	}
	if p.Date.Empty() {
		return p.Time.Time()
	}
	day, err := p.Date.Time()
	if err != nil || p.Time.Empty() {
		return day, err
	}
	joined, clock := *p.Time, p.Time.String()
	// A spreadsheet keeps a time of day as a share of the day.
	if share, err := strconv.ParseFloat(strings.Replace(clock, ",", ".", 1), 64); err == nil && share >= 0 && share < 1 {
		return day.Add(time.Duration(share * float64(24*time.Hour)).Round(time.Second)), nil
	}
	if t, err := p.Time.Time(); err == nil {
		return t, nil
	}
	joined.Text = day.Format(time.DateOnly) + " " + clock
	return joined.Time()
}
