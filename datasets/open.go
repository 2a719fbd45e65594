package datasets

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"time"

	"github.com/memeval/memeval/internal/redact"
)

// Options say how to read a user's own files. The zero value suits the public datasets.
type Options struct {
	// Questions is a separate file of questions, which are added to the dataset's own.
	Questions string `json:"questions,omitempty"`
	// DateOrder is "dmy", "mdy" or "ymd", for a file whose dates do not show which it uses.
	DateOrder string `json:"date_order,omitempty"`
	// SessionGap is the silence that starts a new session in a chat log without session ids.
	// The default is DefaultSessionGap.
	SessionGap time.Duration `json:"session_gap,omitempty"`
	// Map has a line of field=PATH for each field that a chat log keeps in a place of its own.
	Map string `json:"map,omitempty"`
	// UserSpeaker names, between commas, the speakers who are users in a log of people's names. "first"
	// stands for whoever speaks first.
	UserSpeaker string `json:"user_speaker,omitempty"`
	// RowOrder is "oldest-first" or "newest-first", for a log whose times do not show which it is.
	RowOrder string `json:"row_order,omitempty"`
	// ExactIDs keeps apart users whose ids differ only in letter case.
	ExactIDs bool `json:"exact_ids,omitempty"`
	// Filler is how many rounds of other talk stand between a preference of PrefEval and its question.
	// The default is DefaultFiller.
	Filler int `json:"filler,omitempty"`
	// Redaction, when set, hides personal data and secrets.
	Redaction *Redaction `json:"redaction,omitempty"`
}

// DefaultSessionGap is the SessionGap of Options that give none.
const DefaultSessionGap = time.Hour

// keepBytes is how much text a dataset may hold and still stay in memory.
const keepBytes = 16 << 20

// Open reads a dataset through once and checks it. The source is a file in any of the formats,
// "builtin" or "" for the embedded dataset, or a name from [Sources] that [Get] has fetched.
// A file of the same name in the working folder comes before a fetched dataset.
func Open(source string, opts Options) (*Dataset, error) {
	return open(source, opts, keepBytes)
}

func open(source string, opts Options, keep int) (*Dataset, error) {
	inputOpts, err := opts.forInput()
	if err != nil {
		return nil, err
	}
	inputOpts.Under = "users"
	if opts.SessionGap < 0 {
		return nil, fmt.Errorf("the session gap %v is negative: give one such as 30m", opts.SessionGap)
	}
	if opts.Filler < 0 {
		return nil, fmt.Errorf("the filler of %d rounds is negative: give 1 or more", opts.Filler)
	}
	var redactor *redact.Redactor
	if opts.Redaction, redactor, err = opts.Redaction.settled(); err != nil {
		return nil, err
	}
	found, err := locate(source)
	if err != nil {
		return nil, err
	}
	if opts.Map != "" {
		found.layout = logLayout()
	}
	info := found.info
	if info.Options = opts; opts.Questions != "" {
		if info.Options.Questions, err = filepath.Abs(opts.Questions); err != nil {
			return nil, err
		}
	}
	newPass := func() *pass {
		p := &pass{opts: opts, layout: found.layout, inputOpts: inputOpts}
		p.loose.key = opts.idKey
		for _, f := range found.files {
			p.histories = append(p.histories, f.Reopen(p.inputOpts))
		}
		p.files, p.redacting.ids = p.histories, redactor.Fresh()
		return p
	}

	d, first := &Dataset{Info: info}, newPass()
	var kept []*User
	held := 0
	for u, err := range first.users() {
		if err != nil {
			return nil, err
		}
		d.count(u)
		if held += textBytes(u); held <= keep || first.inMemory {
			kept = append(kept, u)
		} else {
			kept = nil
		}
	}
	d.Format, d.Hash, d.Warnings = first.layout.format, first.hash(), first.warnings()
	d.Reading.Export, d.Reading.Guesses, d.Reading.Defaults = first.export, first.guessed(), first.defaults.kinds()
	d.Origin = cmp.Or(d.Origin, first.files[0].Wrapper.Get("origin").String())
	if d.Each = each(kept); kept == nil {
		d.Each = reread(newPass, d.Info)
	}
	return d, nil
}

// reread yields a large dataset's users from its file, which must not have changed.
func reread(newPass func() *pass, info Info) iter.Seq2[*User, error] {
	return func(yield func(*User, error) bool) {
		p, n := newPass(), 0
		for u, err := range p.users() {
			if n++; err == nil && n > info.Users {
				break
			}
			if !yield(u, err) || err != nil {
				return
			}
		}
		if n != info.Users || p.hash() != info.Hash {
			yield(nil, fmt.Errorf("%s changed while it was in use; run again", info.Source))
		}
	}
}

func textBytes(u *User) (n int) {
	for _, s := range u.Sessions {
		for _, t := range s.Turns {
			n += len(t.Text)
		}
	}
	return n
}
