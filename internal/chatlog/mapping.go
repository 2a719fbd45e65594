package chatlog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/internal/input"
)

// Mapping gives the path of each field that a log keeps in a place of its own. An empty path says
// that the log has no such field.
type Mapping map[string]string

var mappedFields = []string{"records", "messages", "user", "session", "time", "id", "role", "speaker", "content", "input", "output"}

// ParseMapping reads lines of field=PATH.
func ParseMapping(text string) (Mapping, error) {
	m := Mapping{}
	synonyms := map[string]string{"text": "content", "timestamp": "time", "date": "time", "userid": "user", "sessionid": "session", "conversation": "session"}
	for line := range strings.Lines(text) {
		name, path, ok := strings.Cut(strings.TrimSpace(line), "=")
		field := input.Fold(name)
		if other, is := synonyms[field]; is {
			field = other
		}
		if !ok || !slices.Contains(mappedFields, field) {
			return nil, fmt.Errorf("--map %s: write FIELD=PATH, where FIELD is one of %s", strings.TrimSpace(line), strings.Join(mappedFields, ", "))
		}
		if _, twice := m[field]; twice {
			return nil, fmt.Errorf("--map gives %s twice; keep one", field)
		}
		m[field] = strings.TrimSpace(path)
	}
	return m, nil
}

// namesWords reports whether the mapping says where the messages are, and not just whose they are.
func (m Mapping) namesWords() bool { return m["messages"]+m["content"]+m["input"]+m["output"] != "" }

// Reads reports whether some path starts at a key.
func (m Mapping) Reads(key string) bool {
	for _, path := range m {
		if start, _, _ := strings.Cut(path, "."); isAmong(key, []string{path, start}) {
			return true
		}
	}
	return false
}

// mapped returns the value of a mapped field, or nil.
func (r *Reader) mapped(v *input.Value, field string) *input.Value {
	path := r.Map[field]
	if path == "" {
		return nil
	}
	found := follow(v, path)
	if found != nil {
		r.use(field)
	}
	return found
}

func (r *Reader) use(what string) {
	if r.found == nil {
		r.found = map[string]bool{}
	}
	r.found[what] = true
}

// follow walks plain keys itself, so that a value keeps its place in the file and JSON within a cell
// is looked into. The rest of the path is GJSON's.
func follow(v *input.Value, path string) *input.Value {
	if found := v.Get(path); found != nil {
		return found
	}
	if key, rest, ok := strings.Cut(path, "."); ok && v.Get(key) != nil {
		return follow(v.Get(key).Parsed(), rest)
	}
	data, _ := v.MarshalJSON() // Every value encodes.
	switch result := gjson.GetBytes(data, path); {
	case !result.Exists():
		return nil
	case result.IsArray(), result.IsObject():
		return v.Leaf(path, result.Raw).Parsed()
	default:
		return v.Leaf(path[strings.LastIndex(path, ".")+1:], result.String())
	}
}

// mapMessage returns a message with each mapped field under its usual key.
func (r *Reader) mapMessage(written *input.Value) *input.Value {
	m := written
	if len(r.Map) == 0 || m.Kind != input.Map {
		return m
	}
	for _, field := range []string{"ID", "Role", "Speaker", "Content"} {
		name := strings.ToLower(field)
		if path, ok := r.Map[name]; ok {
			value := r.mapped(written, name)
			if value == nil && path != "" && name == "content" {
				value = written.Leaf(name, "")
			}
			m = with(without(m, input.KeysOf[Message](field)...), name, value)
		}
	}
	// With --user-speaker, a role may be written in any way, such as "in" and "out".
	if role := m.Get(roleKeys...); role != nil && len(r.UserSpeakers) > 0 && sideOf(role.String()) == "" {
		side := assistantSide
		if r.namesUser(role.String()) {
			side = userSide
		}
		m = withText(without(m, roleKeys...), "role", string(side))
	}
	return m
}

func (r *Reader) mapPlace(v *input.Value, p *Place) {
	if _, ok := r.Map["user"]; ok {
		p.User = idOf(r.mapped(v, "user"))
	}
	if _, ok := r.Map["session"]; ok {
		p.Session = idOf(r.mapped(v, "session"))
	}
	if _, ok := r.Map["time"]; ok {
		p.Stamp, p.Date, p.Time = r.mapped(v, "time"), nil, nil
	}
}

// Finish refuses a path or a name that the whole file did not have, and a doubt about whose it is.
func (r *Reader) Finish() error {
	for _, field := range slices.Sorted(maps.Keys(r.Map)) {
		if r.Map[field] != "" && !r.found[field] {
			return fmt.Errorf("%s: --map %s=%s finds nothing in any record; check the path", r.File.Name, field, r.Map[field])
		}
	}
	if r.doubts.err != nil && !r.Lenient {
		return r.doubts.err
	}
	for _, name := range r.UserSpeakers {
		if name != FirstSpeaker && !r.found["speaker "+name] {
			return fmt.Errorf("%s: --user-speaker %s names nobody whose side is open; check the spelling, or leave it out", r.File.Name, input.Quote(name))
		}
	}
	return nil
}
