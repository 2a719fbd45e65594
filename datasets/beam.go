package datasets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// BEAM is the format of the benchmark of that name: very long chats, with a rubric for each question.
const BEAM Format = "beam"

func beamLayout() layout {
	source := func(name, size, chats, sum string) Source {
		return Source{
			Name: name, Description: chats + " chats of " + size + " tokens, with 20 questions each", Licence: "CC BY-SA 4.0", SHA256: sum,
			URL: "https://huggingface.co/datasets/Mohammadta/BEAM/resolve/3205395e897e7318c7b094ef4e6047b9b82dbb03/data/" + size + "-00000-of-00001.parquet",
		}
	}
	return layout{
		format: BEAM, protocol: "beam", files: beamFiles, read: readBEAM,
		is: func(v *input.Value) bool { return v.Get("probing_questions", "batch_number") != nil },
		sources: []Source{
			source("beam", "100K", "20", "c0519be25907005ba873c927c50877471d550873039d96c041554d0075a78ace"),
			source("beam-500k", "500K", "35", "af05921c979355038e1761b7cde3d2dd713200dd3071b278de0200f6c7f30122"),
			source("beam-1m", "1M", "35", "41b5acbbb55a586b1305514ef9d9fb03365d9b3331b598a1c2dd7603d93ef533"),
		},
	}
}

const (
	beamQuestions = "probing_questions/probing_questions.json"
	// beamShort is spelt as the authors spell it.
	beamShort = "chat_trunecated.json"

	shorterChat slip = "chats read whole, though the authors' script reads the " + beamShort + " beside them; name that file to do as it does"
)

var beamKinds = kinds{
	"information_extraction": InformationExtraction, "multi_session_reasoning": InformationExtraction,
	"temporal_reasoning": TemporalReasoning, "event_ordering": TemporalReasoning,
	"knowledge_update": ConflictDetection, "contradiction_resolution": ConflictDetection, "abstention": Abstention,
	"preference_following": UserModeling, "instruction_following": UserModeling, "summarization": UserModeling,
}

// beamFiles returns each chat of GitHub's form, by size and number, with its questions after it.
func beamFiles(path string) (files []string) {
	chats := slices.Concat(matching(path, "chat.json"), under(path, "*/chat.json", "*/*/chat.json", "chats/*/*/chat.json"))
	if filepath.Base(path) == beamShort {
		chats = []string{path}
	}
	slices.SortFunc(chats, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	for _, file := range chats {
		if questions := under(filepath.Dir(file), beamQuestions); questions != nil {
			files = append(files, file, questions[0])
		}
	}
	return files
}

func readBEAM(p *pass) error {
	if len(p.histories) == 1 {
		return p.eachUser(p.histories[0], func(b *builder, row *input.Value, position int) error {
			if row.Get("chat") == nil || row.Get("probing_questions") == nil {
				return row.Errorf("a chat of BEAM needs its questions; keep chat.json beside %s, and name that folder", beamQuestions)
			}
			b.user.ID = cmp.Or(row.Get("conversation_id").String(), fmt.Sprint(position+1))
			return beamUser(b, row.Get("chat").Parsed(), row.Get("probing_questions").Parsed())
		})
	}
	folder := func(f *input.File) string {
		path, _ := filepath.Abs(f.Name)
		return filepath.Dir(path)
	}
	oneSize := !slices.ContainsFunc(p.histories, func(f *input.File) bool {
		return !strings.HasPrefix(folder(f), filepath.Dir(folder(p.histories[0]))+string(filepath.Separator))
	})
	for pair := range slices.Chunk(p.histories, 2) {
		batches, badChat := pair[0].Load()
		questions, badQuestions := pair[1].Load()
		if err := cmp.Or(badChat, badQuestions); err != nil {
			return err
		}
		b, dir := p.newBuilder(batches), folder(pair[0])
		if b.user.ID = filepath.Base(dir); !oneSize {
			b.user.ID = filepath.Base(filepath.Dir(dir)) + "-" + b.user.ID
		}
		if filepath.Base(pair[0].Name) != beamShort && under(dir, beamShort) != nil {
			b.slips.add(shorterChat, batches, b.user.ID)
		}
		if err := beamUser(b, batches, questions); err != nil {
			return err
		}
		if err := p.finish(b); err != nil {
			return err
		}
	}
	return nil
}

// beamBatches finds the batches, which the largest chats group by plan. A batch has lists of messages
// under "turns", or in Parquet is one list of them.
func beamBatches(v *input.Value) (batches []*input.Value) {
	if turns := v.Get("turns"); turns != nil {
		return []*input.Value{turns}
	}
	if len(v.Items) > 0 && v.Items[0].Get("role") != nil {
		return []*input.Value{v}
	}
	for _, item := range v.Items {
		batches = append(batches, beamBatches(item)...)
	}
	return batches
}

// leaves returns what is not a list within nested lists.
func leaves(values ...*input.Value) (all []*input.Value) {
	for _, v := range values {
		if v != nil && v.Kind == input.List {
			all = append(all, leaves(v.Items...)...)
		} else if v != nil {
			all = append(all, v)
		}
	}
	return all
}

// beamMark is what the generator left in messages, such as " ->-> 1,2".
var beamMark = regexp.MustCompile(`\s*->->(?: *\d+, ?(?:\d+|N/A)\)?|[^\n]{0,20}$)`)

func beamUser(b *builder, batches, questions *input.Value) error {
	var sessions []chat.Session
	taken := map[string]bool{}
	for i, batch := range beamBatches(batches) {
		s := chat.Session{ID: fmt.Sprint("batch", i+1)}
		for _, v := range leaves(batch) {
			var m struct {
				message
				ID     string
				Anchor time.Time `input:"time_anchor"`
			}
			if err := v.Decode(&m); err != nil {
				return err
			}
			if m.ID = wholeID(m.ID); taken[m.ID] {
				m.ID = ""
			}
			if strings.Contains(m.Content, "->->") {
				m.Content = beamMark.ReplaceAllString(m.Content, "")
			}
			s.Time, taken[m.ID] = cmp.Or(s.Time, m.Anchor), true
			s.Turns = append(s.Turns, chat.Turn{ID: m.ID, Role: chat.Role(m.Role), Text: m.Content})
		}
		sessions = append(sessions, s)
	}
	b.setHistory(sessions)
	if questions.Kind != input.Map {
		return questions.Errorf("expected the probing questions by their kinds; fetch the file again")
	}
	for _, group := range slices.SortedFunc(slices.Values(questions.Items), func(a, b *input.Value) int { return strings.Compare(a.Key, b.Key) }) {
		if err := beamGroup(b, group); err != nil {
			return err
		}
	}
	return nil
}

func beamGroup(b *builder, group *input.Value) error {
	var list []struct {
		Question string       `input:"question,required"`
		Rubric   []string     `input:"rubric,required"`
		Gold     *input.Value `input:"answer|ideal_answer|ideal_response|expected_compliance|ideal_summary"`
		Sources  *input.Value `input:"source_chat_ids"`
	}
	kind, c, err := beamKinds.find(group.Key, group)
	if err := cmp.Or(err, group.Decode(&list)); err != nil {
		return err
	}
	for i, asked := range list {
		// An answer needs the update, and not what it replaced.
		sources := leaves(asked.Sources.Get("updated_info"))
		if len(sources) == 0 {
			sources = leaves(asked.Sources)
		}
		if len(sources) == 1 && sources[0].Kind == input.Map {
			sources = leaves(sources[0].Items...)
		}
		q := Question{
			ID: fmt.Sprintf("%s:%s:%d", b.user.ID, kind, i), Capability: c, Kind: kind, Query: asked.Question, Criteria: filled(asked.Rubric),
			Unanswerable: c == Abstention, Rubric: c == UserModeling, Evidence: b.evidence(sources...),
		}
		q.Gold = cmp.Or(flatten(asked.Gold), strings.Join(q.Criteria, "; "))
		if kind == "event_ordering" {
			q.Marking = InOrder
		}
		b.user.Questions = append(b.user.Questions, q)
	}
	return nil
}
