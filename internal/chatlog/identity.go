package chatlog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

const personWords = `(user|cust(omer)?|client|contact|visitor|member|patient|person|student|account|sender|author|owner)`

var (
	// personsID matches the end of a path, and bareID a whole key.
	personsID = regexp.MustCompile(personWords + `(external|unique)?(id|uuid|name|email|phone|key|no|number|ref)$`)
	bareID    = regexp.MustCompile(`^(uid|email|phone|distinctid|owner|visitor|patient|student|member)$`)
	// roundedID is what a spreadsheet saves for a long number.
	roundedID = regexp.MustCompile(`^\d[.,]\d{1,5}E\+\d\d$`)
)

// doubts gathers what shows that a log's ids do not tell its people apart.
type doubts struct {
	// first holds the first value at each path that may name a user.
	first map[string]string
	err   error
}

// watchIDs looks for an id that has lost its digits and, where no user is named, for a key that may
// name one and differs from record to record.
func (r *Reader) watchIDs(v *input.Value, rec record, e Entry) {
	if _, settled := r.Map["user"]; settled || r.doubts.err != nil {
		return
	}
	if roundedID.MatchString(e.User) {
		r.doubts.err = v.Errorf("a spreadsheet has rounded the id %s, so several people may share it; export the ids as text, or give --map user=COLUMN to take them as they are", e.User)
	}
	asker := slices.IndexFunc(rec.lines, func(l Line) bool { return l.Role == Role(userSide) || sideOf(l.Speaker) == userSide })
	if e.User != "" || asker < 0 && e.Form == Row {
		return
	}
	r.doubts.walk(v, "", true)
	if asker >= 0 {
		r.doubts.note("name", rec.lines[asker].At.Get("name"))
	}
}

// walk visits the values outside lists. A key such as "email" counts only near the top.
func (d *doubts) walk(v *input.Value, path string, near bool) {
	for _, item := range v.Items {
		at, holds := path+item.Key, isAmong(item.Key, holders)
		if holds {
			item = item.Parsed()
		}
		switch {
		case sideOf(item.Key) == assistantSide, isAmong(item.Key, []string{"assignee", "admin"}):
		case item.Kind == input.Map:
			d.walk(item, at+".", near && holds)
		case personsID.MatchString(input.Fold(strings.ReplaceAll(at, ".", ""))), near && bareID.MatchString(input.Fold(item.Key)):
			d.note(at, item)
		}
	}
}

func (d *doubts) note(path string, v *input.Value) {
	id := given(v).String()
	if id == "" {
		return
	}
	if d.first == nil || len(d.first) > input.MaxKeys {
		d.first = map[string]string{}
	}
	if d.first[path] = cmp.Or(d.first[path], id); d.first[path] != id && d.err == nil {
		d.err = v.Errorf("no key names the user, but this one differs between records; give --map %s if it tells people apart, and else --map user=", shellWord("user="+path))
	}
}

// watchNames notes the speakers who are met under several users' ids, as an agent is.
func (r *Reader) watchNames(e Entry) {
	for _, s := range e.Said {
		if name := strings.ToLower(s.Speaker); s.Role == "" && e.User != "" {
			if r.firstUser == nil {
				r.firstUser, r.shared = map[string]string{}, map[string]bool{}
			}
			r.firstUser[name] = cmp.Or(r.firstUser[name], e.User)
			r.shared[name] = r.shared[name] || !strings.EqualFold(r.firstUser[name], e.User)
		}
	}
}
