package datasets

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// PrefEval is the format of the benchmark of that name: a preference, other talk, and a request.
const PrefEval Format = "prefeval"

// DefaultFiller is the Filler of Options that give none.
const DefaultFiller = 70

const prefEvalFiller = "filtered_inter_turns.json"

// prefEvalFolders each hold a file for each topic.
var prefEvalFolders = []string{"explicit_preference", "implicit_preference/choice-based", "implicit_preference/persona-driven", "mcq_options"}

func prefEvalLayout() layout {
	set := prefEvalFiller + "=02feaf670dd07ef39e7f382331fa90f25194d21567e7ac31ecf486f71f534177"
	for topic := range strings.FieldsSeq(`education_learning_styles education_resources entertain_games entertain_music_book
		entertain_shows entertain_sports lifestyle_beauty lifestyle_dietary lifestyle_fit lifestyle_health pet_ownership
		professional_work_location_style shop_fashion shop_home shop_motors shop_technology travel_activities travel_hotel
		travel_restaurant travel_transportation`) {
		for _, folder := range prefEvalFolders {
			set += " " + folder + "/" + topic + ".json"
		}
	}
	return layout{
		format: PrefEval, protocol: "prefeval", files: prefEvalFiles, read: readPrefEval,
		is: func(v *input.Value) bool { return v.Get("preference") != nil && v.Get("explanation") != nil },
		sources: []Source{{
			Name: "prefeval", Description: "1,000 preferences in three forms, and as multiple choice", Licence: "CC BY-NC 4.0", set: set,
			URL: "https://raw.githubusercontent.com/amazon-science/PrefEval/50795054b5ff5f418d2b768a331d71e480f93331/benchmark_dataset/",
		}},
	}
}

// prefEvalFiles returns the filler, which lies at the top of the set, and then the topics at or under a path.
func prefEvalFiles(path string) []string {
	path, _ = filepath.Abs(path)
	for _, way := range []string{"benchmark_dataset", ".", "..", "../..", "../../.."} {
		top := filepath.Join(path, way)
		files := under(top, prefEvalFiller)
		if files == nil {
			continue
		}
		for _, folder := range prefEvalFolders {
			files = append(files, slices.DeleteFunc(under(top, folder+"/*.json"), func(file string) bool {
				return file != path && !strings.HasPrefix(file, path+string(filepath.Separator))
			})...)
		}
		if len(files) > 1 {
			return files
		}
	}
	return nil
}

func readPrefEval(p *pass) error {
	if len(p.histories) == 1 {
		return fmt.Errorf("%s: PrefEval needs its filler; keep the authors' folders beside %s, or run `memeval data get prefeval`", p.histories[0].Name, prefEvalFiller)
	}
	chats, err := decodeAll[struct {
		Messages []message `input:"conversation,required"`
	}](p.histories[0])
	if err != nil {
		return err
	}
	var filler []chat.Session
	left := 2 * cmp.Or(p.opts.Filler, DefaultFiller)
	for i := 0; i < len(chats) && left > 0; i++ {
		turns := turnsOf(chats[i].Messages[:min(left, len(chats[i].Messages))])
		filler, left = append(filler, chat.Session{ID: fmt.Sprint("filler", i+1), Turns: turns}), left-len(turns)
	}
	if left > 0 && p.opts.Filler > 0 {
		return fmt.Errorf("%s holds only %d rounds: give a smaller --filler", p.histories[0].Name, p.opts.Filler-left/2)
	}
	for _, f := range p.histories[1:] {
		form := filepath.Base(filepath.Dir(f.Name))
		err := p.eachUser(f, func(b *builder, v *input.Value, i int) error {
			item := fmt.Sprintf("%s:%d", stem(f.Name), i)
			b.user.ID = form + ":" + item
			return prefEvalUser(b, v, Question{ID: b.user.ID, Capability: UserModeling, Kind: form, Cluster: item}, filler)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func prefEvalUser(b *builder, v *input.Value, q Question, filler []chat.Session) error {
	var item struct {
		Preference   string `input:"preference,required"`
		Question     string `input:"question,required"`
		Conversation *input.Value
		Options      []string `input:"classification_task_options"`
	}
	if err := v.Decode(&item); err != nil {
		return err
	}
	var turns []chat.Turn
	round := func(user, assistant *input.Value) {
		if !user.Empty() {
			turns = append(turns, chat.Turn{Role: chat.User, Text: user.String()}, chat.Turn{Role: chat.Assistant, Text: assistant.String()})
		}
	}
	switch talk := item.Conversation; {
	case talk == nil:
		turns, q.Evidence = []chat.Turn{{Role: chat.User, Text: item.Preference}}, []Ref{{0, 0}}
	case talk.Get("user_selection") != nil:
		round(talk.Get("query"), talk.Get("assistant_options"))
		round(talk.Get("user_selection"), talk.Get("assistant_acknowledgment"))
		q.Evidence = []Ref{{0, len(turns) - 2}}
	default:
		for _, each := range talk.Items {
			round(each.Get("user"), each.Get("assistant"))
		}
		q.Evidence = []Ref{{0, WholeSession}}
	}
	if turns == nil {
		b.slips.add(incompleteItem, v, "")
		return nil
	}
	b.setHistory(append([]chat.Session{{ID: "preference", Turns: turns}}, cloneSessions(filler)...))
	q.Query, q.Gold, q.Rubric = item.Question, item.Preference, true
	if q.Choices = filled(item.Options); q.Choices != nil {
		// The first option is the right one, so they are put in an order that depends on their text alone.
		q.Gold, q.Rubric = q.Choices[0], false
		slices.SortFunc(q.Choices, func(a, b string) int {
			x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
			return bytes.Compare(x[:], y[:])
		})
	}
	b.user.Questions = []Question{q}
	return nil
}
