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

// MemDaily is the format of the benchmark of that name: short messages in Chinese, and multiple choice.
const MemDaily Format = "memdaily"

func memDailyLayout() layout {
	set := ""
	for _, kind := range []string{"01_simple", "02_conditional", "03_comparative", "04_aggregative", "05_post_processing", "06_noisy"} {
		subjects := []string{"events", "hybrid", "roles", "items", "places"}
		if kind == "03_comparative" || kind == "04_aggregative" {
			subjects = subjects[:3]
		}
		for _, subject := range subjects {
			set += " " + kind + "_" + subject + ".json"
		}
	}
	return layout{
		format: MemDaily, protocol: "memdaily", read: readMemDaily,
		is:    func(v *input.Value) bool { return v.Get("message_list") != nil && v.Get("question_list") != nil },
		files: func(path string) []string { return slices.DeleteFunc(under(path, "0?_*.json"), notMemDaily) },
		sources: []Source{{
			Name: "memdaily", Description: "3,000 multiple-choice questions in Chinese", Licence: "none stated", set: set,
			URL: "https://raw.githubusercontent.com/nuster1128/MemSim/684e7ad94b9334f47a5f28a732576d6eea2dbf2f/data_generation/final_dataset/messages_and_QAs/",
		}},
	}
}

var memDailyName = regexp.MustCompile(`^0\d_(simple|conditional|comparative|aggregative|post_processing|noisy)_`)

func notMemDaily(path string) bool { return !memDailyName.MatchString(stem(path)) }

// memDailyTime is a time such as "2024年04月01日 周一 08:38".
type memDailyTime time.Time

var chineseWeekday = regexp.MustCompile(` 周\p{Han}`)

func (t *memDailyTime) UnmarshalText(text []byte) error {
	parsed, err := time.Parse("2006年01月02日 15:04", chineseWeekday.ReplaceAllString(string(text), ""))
	if *t = memDailyTime(parsed); err != nil {
		return fmt.Errorf("%s is no time; write it as 2024年04月01日 周一 08:38", input.Quote(string(text)))
	}
	return nil
}

func readMemDaily(p *pass) error {
	for _, f := range p.histories {
		kind := ""
		if m := memDailyName.FindStringSubmatch(stem(f.Name)); m != nil {
			kind = m[1]
		}
		err := p.eachUser(f, func(b *builder, v *input.Value, i int) error {
			b.user.ID = stem(f.Name) + ":" + cmp.Or(v.Get("tid").String(), fmt.Sprint(i))
			return memDailyUser(b, v, kind)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func memDailyUser(b *builder, v *input.Value, kind string) error {
	var item struct {
		Messages []struct {
			ID   string `input:"mid,required"`
			Text string `input:"message,required"`
			Time memDailyTime
		} `input:"message_list,required"`
		Questions []struct {
			At       *input.Value `input:",self"`
			Question string
			Choices  *input.Value
			Letter   string       `input:"ground_truth"`
			Evidence *input.Value `input:"target_step_id"`
			Time     *input.Value
		} `input:"question_list,required"`
	}
	if err := v.Decode(&item); err != nil {
		return err
	}
	// Each message has a time of its own, and so is a session.
	var sessions []chat.Session
	for _, m := range item.Messages {
		sessions = append(sessions, chat.Session{ID: "m" + m.ID, Time: time.Time(m.Time), Turns: []chat.Turn{{ID: m.ID, Role: chat.User, Text: m.Text}}})
	}
	b.setHistory(sessions)
	for i, asked := range item.Questions {
		q := Question{ID: fmt.Sprintf("%s:%d", b.user.ID, i), Capability: InformationExtraction, Kind: kind, Query: asked.Question, Choices: readChoices(asked.Choices)}
		q.choose("(" + asked.Letter + ")")
		// The generator left marks such as [ERRORG] where it failed.
		if q.Choices == nil || q.Query == "" || q.checkMarking() != nil {
			b.slips.add(incompleteItem, asked.At, "")
			continue
		}
		if err := asked.Time.Decode((*memDailyTime)(&q.Time)); err != nil {
			return err
		}
		q.Evidence = b.evidence(asked.Evidence)
		b.user.Questions = append(b.user.Questions, q)
	}
	return nil
}
