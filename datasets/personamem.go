package datasets

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// PersonaMem is the format of version 1 of the benchmark of that name: multiple choice, inside sessions.
const PersonaMem Format = "personamem"

func personaMemLayout() layout {
	return layout{
		format: PersonaMem, protocol: "personamem", files: personaMemFiles, read: readPersonaMem,
		is: func(v *input.Value) bool { return v.Get("end_index_in_shared_context") != nil },
		sources: []Source{{
			Name: "personamem", Description: "37 histories of 32,000 tokens, 589 multiple-choice questions", Licence: "MIT",
			URL: "https://huggingface.co/datasets/bowen-upenn/PersonaMem-v1/resolve/fd7c30f071d5c2ee2a211506783be222d7b6002e/",
			set: `questions_32k.csv=cccd34cf53e0bc4d9536c04cff5ca045156d9a4e227e83327112482840bbc93c
				shared_contexts_32k.jsonl=217247ebfec9e8442fc53570c795ab69f21aad08745f7de78d9beab51b122d4a`,
		}},
	}
}

const otherLength slip = "questions whose history differs from their context_length_in_letters"

var personaMemTypes = kinds{
	"recall_user_shared_facts": InformationExtraction, "recalling_facts_mentioned_by_the_user": InformationExtraction,
	"track_full_preference_evolution": TemporalReasoning, "track_full_preference_updates": TemporalReasoning,
	"recalling_the_reasons_behind_previous_updates": ConflictDetection, "revisit_reasons_behind_preference_updates": ConflictDetection,
	"acknowledge_latest_user_preferences":        ConflictDetection,
	"provide_preference_aligned_recommendations": UserModeling, "suggest_new_ideas": UserModeling,
	"generalizing_to_new_scenarios": UserModeling, "generalize_to_new_scenarios": UserModeling,
}

// personaMemFiles returns the questions and then the histories of each size that a path stands for.
func personaMemFiles(path string) (files []string) {
	for _, contexts := range slices.Concat(matching(path, "shared_contexts_*.jsonl"), matching(path, "questions_*.csv")) {
		size := personaMemSize(contexts)
		pair := under(filepath.Dir(contexts), "questions_"+size+".csv", "shared_contexts_"+size+".jsonl")
		if len(pair) == 2 && !slices.Contains(files, pair[0]) {
			files = append(files, pair...)
		}
	}
	return files
}

func personaMemSize(path string) string { return stem(path)[strings.LastIndex(stem(path), "_")+1:] }

type personaMemRow struct {
	At       *input.Value `input:",self"`
	ID       string       `input:"question_id,required"`
	Persona  string       `input:"persona_id,required"`
	Type     string       `input:"question_type,required"`
	Question string       `input:"user_question_or_message,required"`
	Answer   string       `input:"correct_answer,required"`
	Options  *input.Value `input:"all_options,required"`
	Context  string       `input:"shared_context_id,required"`
	End      int          `input:"end_index_in_shared_context,required"`
	Letters  int          `input:"context_length_in_letters"`
}

func readPersonaMem(p *pass) error {
	if len(p.histories) == 1 {
		return fmt.Errorf("%s: PersonaMem's questions need their histories; keep questions_SIZE.csv beside shared_contexts_SIZE.jsonl", p.histories[0].Name)
	}
	for pair := range slices.Chunk(p.histories, 2) {
		rows, err := decodeAll[personaMemRow](pair[0])
		if err != nil {
			return err
		}
		asked, prefix := map[string][]personaMemRow{}, ""
		if len(p.histories) > 2 {
			prefix = personaMemSize(pair[0].Name) + "-"
		}
		for _, row := range rows {
			row.ID = prefix + row.ID
			asked[row.Context] = append(asked[row.Context], row)
		}
		err = p.eachUser(pair[1], func(b *builder, v *input.Value, _ int) error {
			if v.Kind != input.Map || len(v.Items) != 1 {
				return v.Errorf("expected one history under its shared_context_id; fetch the file again")
			}
			history := v.Items[0]
			defer delete(asked, history.Key)
			b.user.ID = prefix + history.Key
			return personaMemUser(b, history, asked[history.Key])
		})
		if err != nil {
			return err
		}
		if len(asked) > 0 {
			row := asked[slices.Min(slices.Collect(maps.Keys(asked)))][0]
			return row.At.Errorf("%s has no history %s; use the two files of one size", filepath.Base(pair[1].Name), input.Quote(row.Context))
		}
	}
	return nil
}

func personaMemUser(b *builder, history *input.Value, rows []personaMemRow) error {
	var messages []struct {
		Role    role   `input:"role,required"`
		Content string `input:"content,required,raw"`
	}
	if err := history.Decode(&messages); err != nil {
		return err
	}
	var sessions []chat.Session
	var places []Ref
	letters := []int{0}
	for _, m := range messages {
		turn := chat.Turn{Role: chat.Role(m.Role), Text: m.Content}
		// A system message with the persona opens each session, and the authors show it to the model.
		if turn.Role == chat.System || sessions == nil {
			sessions = append(sessions, chat.Session{ID: fmt.Sprint("s", len(sessions)+1)})
		}
		if turn.Role == chat.System {
			turn.Role = chat.User
		}
		s := &sessions[len(sessions)-1]
		places, s.Turns = append(places, Ref{len(sessions) - 1, len(s.Turns)}), append(s.Turns, turn)
		letters = append(letters, letters[len(letters)-1]+utf8.RuneCountInString(m.Content))
	}
	b.setHistory(sessions)
	for _, row := range rows {
		kind, c, err := personaMemTypes.find(row.Type, row.At)
		if err != nil {
			return err
		}
		if row.End < 1 || row.End > len(messages) {
			return row.At.Errorf("the question comes after message %d of %d; use the two files of one size", row.End, len(messages))
		}
		if row.Letters != 0 && row.Letters != letters[row.End] {
			b.slips.add(otherLength, row.At, row.ID)
		}
		q := Question{ID: row.ID, Capability: c, Kind: kind, Query: row.Question, Choices: readChoices(row.Options), Cluster: "persona " + row.Persona}
		q.choose(row.Answer)
		if err := q.checkMarking(); err != nil {
			return row.At.Errorf("%v", err)
		}
		b.askAfter(&q, places[row.End-1])
		b.user.Questions = append(b.user.Questions, q)
	}
	return nil
}
