package datasets

import (
	"cmp"
	"slices"

	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

// layouts lists the formats. The first that claims a source reads it, so the loosest come last.
func layouts() []layout {
	return []layout{
		longMemEvalLayout(),
		locomoLayout(),
		evoEmoLayout(),
		haluMemLayout(),
		beamLayout(),
		personaMemLayout(),
		memoryAgentBenchLayout(),
		locomoPlusLayout(),
		prefEvalLayout(),
		memDailyLayout(),
		suiteLayout(),
		logLayout(),
	}
}

// layout is all that the package knows of one format.
type layout struct {
	format Format
	// protocol names the authors' way of scoring, if they have one.
	protocol string
	// sources are the published files that `data get` fetches.
	sources []Source

	// is reports whether a file that starts with this record has the format.
	is func(first *input.Value) bool
	// files serves in place of is for a set of several files. It returns those that a path stands
	// for, be it their folder or one of them, or nil if the path is something else.
	files func(path string) []string

	// user reads a format that has one user in each record.
	user func(b *builder, record *input.Value) error
	// read serves in place of user for any other format. It reads each of p.histories to its end,
	// and hands each user from p.newBuilder to p.finish.
	read func(p *pass) error
}

// Protocol returns the name of the way in which the format's authors score it, or "" if there is none.
func (f Format) Protocol() string {
	all := layouts()
	if i := slices.IndexFunc(all, func(l layout) bool { return l.format == f }); i >= 0 {
		return all[i].protocol
	}
	return ""
}

// recognise tells the format from the keys of the first record.
func recognise(v *input.Value) (layout, error) {
	for _, l := range layouts() {
		if l.is != nil && l.is(v) {
			return l, nil
		}
	}
	if users := v.Get("users"); users != nil {
		return layout{}, users.Errorf(`expected a list of users; start each with "- id:" in YAML, or put them in [ ]`)
	}
	// A key is called a slip only if mending it would give a record that can be read.
	for i, item := range v.Items {
		for _, name := range []string{"users", "sessions", "messages"} {
			mended, renamed := *v, *item
			renamed.Key, mended.Items = name, slices.Clone(v.Items)
			mended.Items[i] = &renamed
			if input.OneSlip(item.Key, name) && isReadable(&mended) {
				return layout{}, item.Errorf("unknown key; did you mean %q?", name)
			}
		}
	}
	return layout{}, chatlog.Unknown(v, `this is not a suite (which has "users", each with "sessions"), a public dataset or a known kind of log`)
}

func isReadable(v *input.Value) bool {
	first := func(key string) *input.Value { return cmp.Or(v.Get(key).List()...) }
	messages, err := chatlog.Messages(v.Get("messages"), false)
	if len(messages) > 0 && err == nil {
		_, err = chatlog.Turns(messages, "")
		return err == nil
	}
	return first("users").Get("sessions") != nil || first("sessions").Get("turns", "messages") != nil
}
