package chatlog

import (
	"cmp"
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
	Stamp   *input.Value `input:"timestamp|datetime|sent_at|created_at|created|ts"`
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
	return ID(cmp.Or(given(v).String(), filled(v, "id", "user_id", "uuid", "external_id", "$oid", "email", "name").String()))
}

// nulls are what databases, pandas and spreadsheets write in an empty cell.
var nulls = []string{"", "NULL", "null", `\N`, "NaN", "nan", "NaT", "None", "N/A", "#N/A"}

// given returns nil for a value that stands for none.
func given(v *input.Value) *input.Value {
	if v.Empty() || v.Kind == input.String && slices.Contains(nulls, v.String()) {
		return nil
	}
	return v
}

// Where a record lacks the usual keys, these serve, in it or in one of its holders.
var (
	otherUserKeys    = []string{"user_id", "user", "customer_id", "end_user_id", "visitor_id", "contact_id"}
	otherSessionKeys = []string{"thread_id", "conversation_id", "session_id", "chat_id"}
	otherTimeKeys    = []string{"timestamp", "created_at", "create_time", "created_on", "start_time", "started_at", "message_time", "event_time", "sent"}
	holders          = []string{
		"metadata", "meta", "extra", "config", "configurable", "context", "attributes", "properties", "additional_kwargs", "request", "session",
		"data", "payload", "tags",
	}
)

// seek fills in what is missing from where exports put it.
func (p *Place) seek(v *input.Value) {
	// An account or a client may be a firm or an app, with many users.
	if p.User == "" || filled(v, "client_id", "client", "account_id").String() == string(p.User) {
		p.User = cmp.Or(idOf(nested(v, otherUserKeys)), p.User)
	}
	if p.Session == "" {
		p.Session = idOf(nested(v, otherSessionKeys))
	}
	if p.Stamp == nil && p.Date == nil && p.Time == nil {
		p.Stamp = nested(v, otherTimeKeys)
	}
}

// nested finds a key in a record, in its holders, in a column such as "metadata.user_id", or spelt
// over two levels, as in {"visitor": {"id": 7}}.
func nested(v *input.Value, keys []string) *input.Value {
	if found := filled(v, keys...); found != nil || v.Keys() == nil {
		return found
	}
	for _, item := range v.Items {
		var found *input.Value
		switch holder, rest, flattened := strings.Cut(item.Key, "."); {
		case flattened:
			if isAmong(holder+rest, keys) || isAmong(holder, holders) && endsIn(rest, keys) {
				found = given(item)
			}
		case item.Kind == input.Map && isAmong(item.Key+"id", keys):
			found = item
		case isAmong(item.Key, holders):
			found = nested(item.Parsed(), keys)
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// endsIn reports whether the last part of a dotted name, or the last two, spell one of the keys.
func endsIn(name string, keys []string) bool {
	parts := strings.Split(name, ".")
	return isAmong(parts[len(parts)-1], keys) || isAmong(strings.Join(parts[max(0, len(parts)-2):], ""), keys)
}

func isAmong(key string, keys []string) bool {
	return slices.ContainsFunc(keys, func(other string) bool { return input.SameKey(key, other) })
}

// timeIn reads a time, also as MongoDB and Firestore wrap it. The start of 1970 is how programs write none.
func timeIn(v *input.Value) (t time.Time, err error) {
	if v = given(cmp.Or(v.Get("$date", "seconds"), v)); v.String() == "0" {
		return t, nil
	}
	if err = v.Decode(&t); t.Unix() == 0 {
		return time.Time{}, err
	}
	return t, err
}

// when joins a date and a time of day that stand in two columns.
func (p Place) when() (time.Time, error) {
	if given(p.Stamp) != nil || given(p.Date) == nil {
		return timeIn(cmp.Or(given(p.Stamp), p.Time))
	}
	day, err := timeIn(p.Date)
	if err != nil || given(p.Time) == nil {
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
