package graph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/judge/graph/claim"
)

// message is a turn as it has been read.
type message struct {
	claim.Passage
	at        int
	reference string
	previous  *message
	// scored is true of a bot's turns, and of both sides' when two named people talk.
	scored bool
	claims []claim.Claim
	// sentences are those that stand for a scored turn.
	sentences        []string
	cues, promptCues map[string]bool
	// revised gives, by a sentence's offset, the turn that revised one of its claims.
	revised map[int]int
}

// says reports whether the turn has a cue. It remembers, since each pair of claims asks again.
func (m *message) says(cue string) bool {
	if _, known := m.cues[cue]; !known {
		m.cues[cue] = says(m.Text, cue)
	}
	return m.cues[cue]
}

// isAsked is like says, for the prompt that the turn answers.
func (m *message) isAsked(cue string) bool {
	if _, known := m.promptCues[cue]; !known {
		m.promptCues[cue] = says(m.Prompt, cue)
	}
	return m.promptCues[cue]
}

// messagesOf says of each turn who hears it, and what it answers.
func messagesOf(turns []chat.Turn, references []string) []message {
	last := map[chat.Role]chat.Turn{chat.User: {Role: chat.User}, chat.Assistant: {Role: chat.Assistant}}
	for _, t := range slices.Backward(turns) {
		last[t.Role] = chat.Turn{Role: t.Role, Speaker: t.Speaker}
	}
	people := last[chat.User].Speaker != "" && last[chat.Assistant].Speaker != ""
	messages := make([]message, len(turns))
	for i, t := range turns {
		other := last[chat.Assistant]
		if t.Role == chat.Assistant {
			other = last[chat.User]
		}
		m := message{Passage: claim.Passage{Turn: t, Listener: other.Who(), Prompt: other.Text}, at: i, cues: map[string]bool{}, promptCues: map[string]bool{}, revised: map[int]int{}}
		if i > 0 {
			m.previous = &messages[i-1]
		}
		m.scored = (t.Role == chat.Assistant || people && t.Role == chat.User) && strings.TrimSpace(t.Text) != ""
		if i < len(references) {
			m.reference = references[i]
		}
		messages[i], last[t.Role] = m, t
	}
	return messages
}

// chooseSentences keeps at most limit sentences, unless that is 0: those that share most words
// with the prompt and the reference, and of equals the earlier.
func (m *message) chooseSentences(limit int) {
	for _, s := range english.Split(m.Text) {
		m.sentences = append(m.sentences, s.Text)
	}
	if limit == 0 || len(m.sentences) <= limit {
		return
	}
	asked, fit := claim.Terms(m.Prompt+"\n"+m.reference), map[string]float64{}
	for _, s := range m.sentences {
		terms := claim.Terms(s)
		for _, term := range terms {
			if _, shared := slices.BinarySearch(asked, term); shared {
				fit[s] += 1 / float64(len(terms)+10)
			}
		}
	}
	slices.SortStableFunc(m.sentences, func(a, b string) int { return cmp.Compare(fit[b], fit[a]) })
	m.sentences = m.sentences[:limit]
}

// local is the best cosine of a sentence to the prompt, blended with that to the reference. A
// reply that opens the conversation has nothing to miss, and scores 1 without a reference.
func (m *message) local(v *vectors) float64 {
	best := func(target string) (most float64) {
		for _, s := range m.sentences {
			most = max(most, v.cosine(s, target))
		}
		return most
	}
	switch {
	case strings.TrimSpace(m.Prompt) == "" && m.reference == "":
		return 1
	case strings.TrimSpace(m.Prompt) == "":
		return best(m.reference)
	case m.reference != "" && words(m.Prompt) >= shortPrompt:
		return (1-referenceShare)*best(m.Prompt) + referenceShare*best(m.reference)
	}
	return best(m.Prompt)
}

func words(text string) int { return len(strings.Fields(text)) }
