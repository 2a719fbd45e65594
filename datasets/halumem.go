package datasets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// HaluMem is the format of the benchmark of that name, which tells hallucination from omission.
const HaluMem Format = "halumem"

func haluMemLayout() layout {
	const folder = "https://huggingface.co/datasets/IAAR-Shanghai/HaluMem/resolve/cb04336aa1b732d4b24f5186c552456b4099806e/"
	return layout{
		format: HaluMem, protocol: "halumem", user: readHaluMem, files: onlyFile("HaluMem*"),
		is: func(v *input.Value) bool { return v.Get("persona_info") != nil && v.Get("uuid") != nil },
		sources: []Source{{
			Name: "halumem", Description: "20 users, 1,387 sessions, 3,467 questions", Licence: "CC BY-NC-ND 4.0",
			URL: folder + "HaluMem-Medium.jsonl", SHA256: "486fbc130a5c8781a2af27ffa508a1d7855245137aa449c193ac4d29c45634e7",
		}, {
			Name: "halumem-long", Description: "the same, among 2,417 sessions", Licence: "CC BY-NC-ND 4.0",
			URL: folder + "HaluMem-Long.jsonl", SHA256: "dfdbed570b402b7b8c17e0d7808fc6f3ae7a53b6144f18feb16bbdd3f55cb0c9",
		}},
	}
}

type haluMemPoint struct {
	Content string `input:"memory_content"`
}

type haluMemSession struct {
	Start     time.Time      `input:"start_time"`
	End       time.Time      `input:"end_time"`
	Dialogue  []message      `input:"dialogue,required"`
	Points    []haluMemPoint `input:"memory_points"`
	Questions []struct {
		At       *input.Value `input:",self"`
		Question string       `input:"question,required"`
		Answer   string       `input:"answer,required"`
		Type     string       `input:"question_type,required"`
		Evidence []haluMemPoint
	}
}

var haluMemTypes = kinds{
	"basic_fact_recall": InformationExtraction, "multi_hop_inference": InformationExtraction,
	"memory_conflict": ConflictDetection, "dynamic_update": ConflictDetection,
	"memory_boundary": Abstention, "generalization_application": UserModeling,
}

// haluMemName is all of the persona sheet that the authors show to a system.
var haluMemName = regexp.MustCompile(`Name:\s*([^;]+);`)

func readHaluMem(b *builder, v *input.Value) error {
	var file struct {
		ID       string           `input:"uuid,required"`
		Persona  string           `input:"persona_info"`
		Sessions []haluMemSession `input:"sessions,required"`
	}
	if err := v.Decode(&file); err != nil {
		return err
	}
	name := ""
	if m := haluMemName.FindStringSubmatch(file.Persona); m != nil {
		name = m[1]
	}
	sessions := make([]chat.Session, len(file.Sessions))
	for i, s := range file.Sessions {
		sessions[i] = chat.Session{ID: fmt.Sprint("s", i+1), Time: s.Start, Turns: turnsOf(s.Dialogue)}
		for j, t := range sessions[i].Turns {
			if t.Role == chat.User {
				sessions[i].Turns[j].Speaker = name
			}
		}
	}
	b.user.ID = file.ID
	moved := b.setHistory(sessions)
	// told holds the latest session so far that has each memory point.
	told := map[string]int{}
	for i, s := range file.Sessions {
		for _, point := range s.Points {
			told[point.Content] = moved[i]
		}
		for j, asked := range s.Questions {
			kind, c, err := haluMemTypes.find(asked.Type, asked.At)
			if err != nil {
				return err
			}
			q := Question{
				ID: fmt.Sprintf("%s:s%d:%d", file.ID, i+1, j), Capability: c, Kind: kind, Query: asked.Question, Gold: asked.Answer,
				Unanswerable: c == Abstention, Marking: ByFault, After: moved[i] + 1, Time: cmp.Or(s.End, s.Start),
			}
			for _, point := range asked.Evidence {
				q.Basis = append(q.Basis, point.Content)
				if session, ok := told[point.Content]; !ok {
					b.slips.add(unknownEvidence, asked.At, input.Quote(point.Content))
				} else if ref := (Ref{session, WholeSession}); !slices.Contains(q.Evidence, ref) {
					q.Evidence = append(q.Evidence, ref)
				}
			}
			b.user.Questions = append(b.user.Questions, q)
		}
	}
	return nil
}
