package datasets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// LoCoMoPlus is the format of the benchmark that hides a cue in a conversation of LoCoMo.
const LoCoMoPlus Format = "locomo-plus"

func locomoPlusLayout() layout {
	return layout{
		format: LoCoMoPlus, protocol: "locomo-plus", files: locomoPlusFiles, read: readLoCoMoPlus,
		is: func(v *input.Value) bool { return v.Get("cue_dialogue") != nil },
		sources: []Source{{
			Name: "locomo-plus", Description: "401 cues, each in a conversation of LoCoMo", Licence: "none stated; LoCoMo is CC BY-NC 4.0",
			URL: "https://raw.githubusercontent.com/xjtuleeyf/Locomo-Plus/059f4e3d38f7f1f96765e8e2cb7de3097551bffb/data/",
			set: "locomo10.json locomo_plus.json=af2fc6e5e0e88735e28d8dd1ef474b718861a73beb21779809e3b9e1a4fe3d23",
		}},
	}
}

const unreadGap slip = "cues put on the day of their trigger, as the authors read no number in their time_gap"

// locomoPlusFiles looks for LoCoMo beside the cues, in a folder next to theirs, and in the cache.
func locomoPlusFiles(path string) []string {
	cues := matching(path, "locomo_plus.json")
	if cues == nil {
		return nil
	}
	folder := filepath.Dir(cues[0])
	found := slices.Concat(under(folder, "locomo10.json"), under(filepath.Join(folder, ".."), "locomo10.json", "locomo/locomo10.json"))
	if file, fetched, _ := locomoLayout().sources[0].Path(); fetched {
		found = append(found, file)
	}
	return append(cues, found[:min(1, len(found))]...)
}

func readLoCoMoPlus(p *pass) error {
	if len(p.histories) == 1 {
		return fmt.Errorf("%s: the cues of LoCoMo-Plus go into LoCoMo's conversations; keep them as locomo_plus.json beside locomo10.json, or run `memeval data get locomo-plus`", p.histories[0].Name)
	}
	samples, err := decodeAll[locomoSample](p.histories[1])
	if err != nil {
		return err
	}
	hosts := make([][]chat.Session, len(samples))
	for i, sample := range samples {
		if hosts[i], err = locomoSessions(sample.Conversation); err != nil {
			return err
		}
	}
	if len(hosts) == 0 || slices.ContainsFunc(hosts, func(sessions []chat.Session) bool { return len(sessions) == 0 }) {
		return fmt.Errorf("%s lacks conversations to put the cues in; fetch it again", p.histories[1].Name)
	}
	return p.eachUser(p.histories[0], func(b *builder, v *input.Value, i int) error {
		b.user.ID = fmt.Sprint("plus-", i)
		return locomoPlusUser(b, v, samples[i%len(samples)].Conversation, hosts[i%len(hosts)])
	})
}

func locomoPlusUser(b *builder, v, conversation *input.Value, host []chat.Session) error {
	var item struct {
		Relation string `input:"relation_type"`
		Cue      string `input:"cue_dialogue,required"`
		Trigger  string `input:"trigger_query,required"`
		Gap      string `input:"time_gap,required"`
	}
	if err := v.Decode(&item); err != nil {
		return err
	}
	sides := map[string]chat.Turn{
		"A": {Role: chat.User, Speaker: conversation.Get("speaker_a").String()},
		"B": {Role: chat.Assistant, Speaker: conversation.Get("speaker_b").String()},
	}
	spoken := func(text string) (turns []chat.Turn) {
		for line := range strings.Lines(text) {
			side, said, _ := strings.Cut(strings.TrimSpace(line), ":")
			if turn, ok := sides[side]; ok {
				turn.Text = strings.TrimSpace(said)
				turns = append(turns, turn)
			}
		}
		return turns
	}
	cue, trigger := spoken(item.Cue), spoken(item.Trigger)
	if cue == nil || trigger == nil {
		return v.Errorf(`the cue and the trigger need lines that start with "A:" or "B:"; correct the item`)
	}
	asked, days := host[len(host)-1].Time.AddDate(0, 0, 7), gapDays(item.Gap)
	if days == 0 {
		b.slips.add(unreadGap, v, input.Quote(item.Gap))
	}
	sessions := append(cloneSessions(host), chat.Session{ID: "cue", Time: asked.AddDate(0, 0, -days), Turns: cue})
	at := b.setHistory(sessions)[len(host)]
	var lines []string
	for _, t := range trigger {
		lines = append(lines, t.Line())
	}
	b.user.Questions = []Question{{
		ID: b.user.ID, Capability: UserModeling, Kind: item.Relation, Query: strings.Join(lines, "\n"), Time: asked,
		Gold: cue[0].Text, Rubric: true, Evidence: []Ref{{at, 0}},
	}}
	return nil
}

// cloneSessions copies sessions that several users share, since a builder changes their turns.
func cloneSessions(sessions []chat.Session) []chat.Session {
	sessions = slices.Clone(sessions)
	for i := range sessions {
		sessions[i].Turns = slices.Clone(sessions[i].Turns)
	}
	return sessions
}

var (
	gapCounts = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	gapLength = regexp.MustCompile(`\b(\d+|an?|` + strings.Join(gapCounts, "|") + `)\b\s*(week|month|year)s?\b`)
)

// gapDays reads "six weeks later" as the authors do. It is 0 for "several months later".
func gapDays(gap string) int {
	m := gapLength.FindStringSubmatch(strings.ToLower(gap))
	if m == nil {
		return 0
	}
	digits, _ := strconv.Atoi(m[1])
	return cmp.Or(digits, slices.Index(gapCounts, m[1])+1, 1) * map[string]int{"week": 7, "month": 30, "year": 365}[m[2]]
}
