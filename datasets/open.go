package datasets

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/redact"
)

// Options say how to read a user's own files. The zero value suits the public datasets.
type Options struct {
	// Questions is a separate file of questions, which are added to the dataset's own.
	Questions string `json:"questions,omitempty"`
	// DateOrder is "dmy" or "mdy", for a file whose dates do not show which it uses.
	DateOrder string `json:"date_order,omitempty"`
	// SessionGap is the silence that starts a new session in a chat log without session ids.
	// The default is DefaultSessionGap.
	SessionGap time.Duration `json:"session_gap,omitempty"`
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
	order, err := input.ParseDateOrder(opts.DateOrder)
	if err != nil {
		return nil, err
	}
	if opts.SessionGap < 0 {
		return nil, fmt.Errorf("the session gap %v is negative: give one such as 30m", opts.SessionGap)
	}
	var redactor *redact.Redactor
	if opts.Redaction, redactor, err = opts.Redaction.settled(); err != nil {
		return nil, err
	}
	info, files, err := locate(source)
	if err != nil {
		return nil, err
	}
	if info.Options = opts; opts.Questions != "" {
		if info.Options.Questions, err = filepath.Abs(opts.Questions); err != nil {
			return nil, err
		}
	}
	newPass := func() *pass {
		p := &pass{opts: opts, inputOpts: input.Options{Under: "users", Columns: logColumns, DateOrder: order}}
		p.files, p.redacting.ids = files(p.inputOpts), redactor.Fresh()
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
		if held += textBytes(u); held <= keep || first.format == ChatLog { // A log is in memory anyway.
			kept = append(kept, u)
		} else {
			kept = nil
		}
	}
	d.Format, d.Hash, d.Warnings = first.format, first.hash(), first.warnings()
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

// pass is one reading of a dataset's files.
type pass struct {
	opts      Options
	inputOpts input.Options
	files     []*input.File
	format    Format
	slips     slips
	ids       identities
	loose     looseQuestions
	log       chatLog
	redacting redacting
}

var errStopped = errors.New("stopped")

func (p *pass) users() iter.Seq2[*User, error] {
	return func(yield func(*User, error) bool) {
		err := p.read(func(u *User) error {
			if !yield(u, nil) {
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

func (p *pass) read(emit func(*User) error) error {
	histories := p.files
	if p.opts.Questions != "" {
		f := input.Open(p.opts.Questions, input.Options{Under: "questions", Columns: logColumns, DateOrder: p.inputOpts.DateOrder})
		p.files = append(p.files, f)
		if err := p.loose.read(f); err != nil {
			return err
		}
	}
	finish := func(b *builder) error {
		if err := p.loose.attach(b); err != nil {
			return err
		}
		p.redacting.user(b.user)
		if err := p.ids.admit(b.user); err != nil {
			return b.at.Errorf("%v", err)
		}
		return emit(b.user)
	}
	for _, f := range histories {
		for v, err := range unwrapped(f) {
			if err != nil {
				return err
			}
			if err := checkVersion(f.Wrapper); err != nil {
				return err
			}
			b, err := p.record(v)
			if err == nil && b != nil {
				err = finish(b)
			}
			if err != nil {
				return err
			}
		}
		if err := checkWrapper(f.Wrapper); err != nil {
			return err
		}
	}
	if err := p.log.build(p, finish); err != nil {
		return err
	}
	if len(p.ids.users) == 0 {
		return fmt.Errorf("%s: the file holds no conversations; if it holds questions, name the conversations first and give it with --questions", histories[0].Name)
	}
	return p.loose.checkAttached(p.ids.users)
}

// record reads one user. The records of a chat log are put by, and give no builder.
func (p *pass) record(v *input.Value) (*builder, error) {
	if p.format == "" {
		var err error
		if p.format, err = recognise(v); err != nil {
			return nil, err
		}
	}
	b := p.newBuilder(v)
	switch p.format {
	case LoCoMo:
		return b, readLoCoMo(b, v)
	case LongMemEval:
		return b, readLongMemEval(b, v)
	case EvoEmo:
		return b, readEvoEmo(b, v)
	case Suite:
		return b, readSuiteUser(b, v)
	}
	return nil, p.log.add(p, v)
}

// recognise tells the format from the keys of the first record.
func recognise(v *input.Value) (Format, error) {
	switch {
	case v.Get("haystack_sessions", "haystack_dates") != nil:
		return LongMemEval, nil
	case v.Get("qa") != nil, v.Get("conversation").Get("speaker_a") != nil:
		return LoCoMo, nil
	case v.Get("dialog_history") != nil:
		return EvoEmo, nil
	case v.Get("sessions") != nil && !isQuestion(v):
		return Suite, nil
	case isLogRecord(v):
		return ChatLog, nil
	}
	if users := v.Get("users"); users != nil {
		return "", users.Errorf(`expected a list of users; start each with "- id:" in YAML, or put them in [ ]`)
	}
	for _, key := range v.Keys() {
		if hint := input.Suggest(key, "users", "sessions", "messages", "content", "message", "text"); hint != "" {
			return "", v.Get(key).Errorf("unknown key%s", hint)
		}
	}
	found := "no keys"
	if keys := v.Keys(); len(keys) > 0 {
		found = input.Quote(strings.Join(keys, ", "))
	}
	return "", v.Errorf(`this is not a suite, a chat log, LoCoMo, LongMemEval or EvoEmo: it has %s; a suite needs "users", each with "sessions", and a chat log needs a header with "role" and "content"`, found)
}

func (p *pass) hash() string {
	if len(p.files) == 1 && p.opts == (Options{}) {
		return p.files[0].Hash
	}
	h := sha256.New()
	for _, f := range p.files {
		fmt.Fprintln(h, f.Hash)
	}
	fmt.Fprintln(h, p.inputOpts.DateOrder, p.opts.SessionGap)
	if r := p.opts.Redaction; r != nil {
		fmt.Fprintln(h, "redacted", r.Digest)
	}
	return fmt.Sprintf("%x", h.Sum(nil))
}

func (p *pass) warnings() []string {
	var all []string
	for _, f := range p.files {
		all = append(all, f.Warnings()...)
	}
	return p.redacting.warnings(append(all, p.slips.lines()...))
}
