package datasets

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"path/filepath"

	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

// pass is one reading of a dataset's files.
type pass struct {
	opts      Options
	inputOpts input.Options
	layout    layout
	// histories are the dataset's own files, and files are those and the file of questions.
	histories, files []*input.File
	emit             func(*User) bool

	// slips are flaws, guesses what the file's evidence settled, and defaults what stood in for a missing column.
	slips, guesses, defaults slips
	// export names the products whose exports were met, and inMemory is set once all users are held anyway.
	export    string
	inMemory  bool
	ids       identities
	loose     looseQuestions
	redacting redacting
}

var errStopped = errors.New("stopped")

func (p *pass) users() iter.Seq2[*User, error] {
	return func(yield func(*User, error) bool) {
		p.emit = func(u *User) bool { return yield(u, nil) }
		if err := p.read(); err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

func (p *pass) read() error {
	if p.opts.Questions != "" {
		f := input.Open(p.opts.Questions, input.Options{Under: "questions", Columns: logColumns, DateOrder: p.inputOpts.DateOrder})
		p.files = append(p.files, f)
		if err := p.loose.read(f); err != nil {
			return err
		}
	}
	if err := p.readUsers(); err != nil {
		return err
	}
	if len(p.ids.users) == 0 {
		return fmt.Errorf("%s: the file holds no conversations; if it holds questions, name the conversations first and give it with --questions; if its questions and answers are the talk, give --map input=question --map output=answer", p.histories[0].Name)
	}
	return p.loose.checkAttached(p.ids.users)
}

// readUsers lets the first record tell the format, unless that is known.
func (p *pass) readUsers() error {
	if p.layout.read != nil {
		return p.layout.read(p)
	}
	for v, err := range p.records() {
		if err == nil && p.layout.format == "" {
			p.layout, err = recognise(v)
		}
		if err != nil {
			return err
		}
		if p.layout.read != nil {
			break
		}
		b := p.newBuilder(v)
		if err := p.layout.user(b, v); err != nil {
			return err
		}
		if err := p.finish(b); err != nil {
			return err
		}
	}
	if p.layout.read != nil {
		return p.layout.read(p)
	}
	return nil
}

// records yields the records of all the histories, from their start.
func (p *pass) records() iter.Seq2[*input.Value, error] {
	return func(yield func(*input.Value, error) bool) {
		for _, f := range p.histories {
			for v, err := range chatlog.Unwrapped(f) {
				if !yield(v, cmp.Or(err, checkVersion(f.Wrapper))) {
					return
				}
			}
			if err := checkWrapper(f.Wrapper); err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// finish checks a user whose reading is done, and hands it on.
func (p *pass) finish(b *builder) error {
	if err := p.loose.attach(b); err != nil {
		return err
	}
	b.partSessions()
	p.redacting.user(b.user)
	if err := p.ids.admit(b.user); err != nil {
		return b.at.Errorf("%v", err)
	}
	if !p.emit(b.user) {
		return errStopped
	}
	return nil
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
	// The later options count only when set, so that the hashes of stored runs stay.
	if later := (Options{Map: p.opts.Map, UserSpeaker: p.opts.UserSpeaker, RowOrder: p.opts.RowOrder, ExactIDs: p.opts.ExactIDs}); later != (Options{}) {
		fmt.Fprintf(h, "%q %q %q %t\n", later.Map, later.UserSpeaker, later.RowOrder, later.ExactIDs)
	}
	if p.opts.Filler > 0 {
		fmt.Fprintln(h, "filler", p.opts.Filler)
	}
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

func (p *pass) guessed() []string {
	all := p.guesses.lines()
	for _, f := range p.files {
		if guess := f.DateGuess(); guess != "" {
			all = append(all, "in the dates of "+filepath.Base(f.Name)+", "+guess)
		}
	}
	for i := 0; i < len(all) && p.redacting.ids != nil; i++ {
		all[i] = p.redacting.ids.Text(all[i])
	}
	return all
}
