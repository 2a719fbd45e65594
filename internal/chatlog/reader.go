// Package chatlog owns the shapes in which people keep conversations. Every verb that takes a log
// or a transcript reads it here, so all accept the same columns and the same exports.
package chatlog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// importers lists the exports that are known by their content. The first that claims a record reads it.
func importers() []importer {
	return []importer{
		chatGPT(),
		claude(),
		gemini(),
		whatsApp(),
		intercom(),
		zendesk(),
		openTelemetry(),
		langSmith(),
		langfuse(),
	}
}

// importer reads one product's export.
type importer struct {
	// name completes "read as".
	name string
	// personal says that a file is all one person's, and so is held in memory whole.
	personal bool
	is       func(v *input.Value) bool
	read     func(r *Reader, v *input.Value) ([]record, error)
}

func importerOf(v *input.Value) *importer {
	for _, i := range importers() {
		if i.is(v) {
			return new(i)
		}
	}
	return nil
}

// Note is a kind of thing that a reader left out or inferred. Its text heads the count of them.
type Note string

const (
	otherParts  Note = "parts of messages left out (pictures, files, reasoning, calls of tools)"
	unreadTrace Note = "inputs and outputs left out, as no words were found in them; --map input=PATH and --map output=PATH say where they are"
	innerSteps  Note = "steps within a trace left out"
	oldBranch   Note = "messages left out, as they were edited or answered again"
	privateNote Note = "private notes left out"
	unreadTime  Note = "times ignored, as they cannot be read"
)

// Reader reads the records of one file.
type Reader struct {
	File *input.File
	Map  Mapping
	// UserSpeakers are the names of those who are users, or [FirstSpeaker].
	UserSpeakers []string
	// Lenient is for a caller that can do without times and sides: what cannot be settled is then a slip.
	Lenient bool
	// Slip hears of what was left out or is in doubt, and Guess of what the evidence settled.
	Slip, Guess func(kind Note, at *input.Value, detail string)
	// Exports names the exports that were met.
	Exports []string

	checked, found map[string]bool
	conversations  int
	doubts         doubts
	// firstUser holds the id under which each speaker was first met, and shared whether there was another.
	firstUser map[string]string
	shared    map[string]bool
	traces    map[ID]Place
}

// Entry is a record's messages, as plain data.
type Entry struct {
	User, Session string
	// ID is the record's own, or for a trace that of the whole call.
	ID   string
	Form Form
	// Named says that the file gave the Session.
	Named bool
	// Number counts the file's whole conversations from 1.
	Number int
	Time   time.Time
	Said   []Said
	// Record is nil in an entry that was stored.
	Record *input.Value `json:"-"`
}

// Said is a message. Its role is "" while only a name says who speaks.
type Said struct {
	chat.Turn
	Line int
	// Position is the number that the file gives the message within its session, if any.
	Position int `json:",omitempty"`
	// Reference is the reply that was expected here.
	Reference string `json:",omitempty"`
	// Session is set by [Reader.Arrange].
	Session string `json:"-"`
}

// ReferenceKeys hold the reply that was expected in a message's place.
var ReferenceKeys = []string{"reference", "reference_answer", "expected"}

var positionKeys = []string{"turn", "turn_index", "turn_number", "message_index", "message_number", "seq", "sequence"}

// Read returns the entries of one of the file's records.
func (r *Reader) Read(v *input.Value) (entries []Entry, err error) {
	records := []*input.Value{v}
	if list := r.mapped(v, "records"); list != nil {
		records = list.Parsed().List()
	}
	for _, v := range records {
		read, err := r.records(v)
		if err != nil {
			return nil, err
		}
		for _, rec := range read {
			r.mapPlace(v, &rec.Place)
			if rec.lines = slices.DeleteFunc(rec.lines, r.isPrivate); len(rec.lines) == 0 && rec.form == Row {
				continue
			}
			more, err := r.entries(v, rec)
			if err != nil {
				return nil, r.withRemedy(v, err)
			}
			for _, e := range more {
				r.watchIDs(v, rec, e)
				r.watchNames(e)
			}
			entries = append(entries, more...)
		}
	}
	return entries, nil
}

// isPrivate counts a note that a help desk kept from the customer.
func (r *Reader) isPrivate(l Line) bool {
	private := isFlag(l.At.Get("public", "is_public"), false) || l.Role != Role(userSide) && isFlag(l.At.Get("private", "is_internal"), true)
	if private {
		r.Slip(privateNote, l.At, "")
	}
	return private
}

func (r *Reader) records(v *input.Value) ([]record, error) {
	from := importerOf(v)
	if from == nil || r.Map.namesWords() {
		if !r.Map.namesWords() && !isPlain(v) {
			return nil, Unknown(v, "this is no message or conversation")
		}
		rec, err := r.readPlain(v)
		return []record{rec}, r.withRemedy(v, err)
	}
	if !slices.Contains(r.Exports, from.name) {
		r.Exports = append(r.Exports, from.name)
	}
	if from.personal && r.File.Size > input.MaxRecordBytes {
		return nil, fmt.Errorf("%s: this is %s of %d MiB, and one person's export is held in memory, up to the limit of %d MiB; split it by date",
			r.File.Name, from.name, r.File.Size>>20, input.MaxRecordBytes>>20)
	}
	return from.read(r, v)
}

// entries settles a record's times and ids. It gives several entries for a list of messages that
// is not one conversation, but the rows of a log.
func (r *Reader) entries(v *input.Value, rec record) (_ []Entry, err error) {
	e := Entry{User: string(rec.User), Session: string(rec.Session), ID: string(rec.ID), Form: rec.form, Record: v}
	if rec.form == Whole {
		r.conversations++
		e.Number = r.conversations
	}
	if e.Time, err = r.when(rec.Place); err != nil {
		return nil, err
	}
	var users, sessions []ID
	var latest time.Time
	for _, l := range rec.lines {
		s, err := r.said(l)
		if err != nil {
			return nil, err
		}
		if rec.ordered && !s.Time.IsZero() && s.Time.Before(latest) {
			s.Time = latest
		}
		latest, e.Said = cmp.Or(s.Time, latest), append(e.Said, s)
		// Within a conversation, a reply's user id is often that of the agent.
		if l.User != "" && (s.Role != assistantSide || rec.form == Row) {
			users = append(users, l.User)
		}
		if l.Session != "" {
			sessions = append(sessions, l.Session)
		}
	}
	users, sessions = slices.Compact(users), slices.Compact(sessions)
	if len(users) < 2 && len(sessions) < 2 {
		e.User, e.Session = cmp.Or(string(cmp.Or(users...)), e.User), cmp.Or(string(cmp.Or(sessions...)), e.Session)
		e.Named = e.Session != ""
		return []Entry{e}, nil
	}
	rows := make([]Entry, len(rec.lines))
	for i, l := range rec.lines {
		rows[i] = e
		rows[i].Form, rows[i].Said = Row, e.Said[i:i+1]
		rows[i].User, rows[i].Session = cmp.Or(string(l.User), e.User), cmp.Or(string(l.Session), e.Session)
	}
	return rows, nil
}

func (r *Reader) said(l Line) (s Said, err error) {
	if l.Role == "" && r.namesUser(l.Speaker) {
		l.Role = Role(userSide)
	}
	if l.Role == "" && l.Speaker+l.Content.Text == "" { // An event, such as someone joining.
		l.Role = Role(chat.System)
	}
	if s.Turn, err = l.turn(); err != nil {
		return s, err
	}
	for range l.Content.LeftOut {
		r.Slip(otherParts, l.At, "")
	}
	s.Line, s.Reference = l.At.Line, l.At.Get(ReferenceKeys...).String()
	s.Position, _ = strconv.Atoi(l.At.Get(positionKeys...).String())
	s.Time, err = r.when(l.Place)
	return s, err
}

func (r *Reader) when(p Place) (time.Time, error) {
	t, err := p.when()
	if err != nil && r.Lenient {
		at := cmp.Or(p.Stamp, p.Date, p.Time)
		r.Slip(unreadTime, at, input.Quote(at.String()))
		return time.Time{}, nil
	}
	return t, err
}

// line makes the line of an importer that knows where each part of a message stands.
func line(at *input.Value, role chat.Role, content, stamp *input.Value) (l Line, err error) {
	l.At, l.Role, l.Stamp = at, Role(role), stamp
	err = content.Decode(&l.Content)
	return l, err
}
