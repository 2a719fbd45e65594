package datasets

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/memeval/memeval/chat"
)

type object = map[string]any

// exchanged is a user's message and its reply, with the session's turns before them.
type exchanged struct {
	user, session string
	so            []chat.Turn
}

func (e exchanged) asked() chat.Turn   { return e.so[len(e.so)-2] }
func (e exchanged) replied() chat.Turn { return e.so[len(e.so)-1] }

// randomHistories have sessions of one to four exchanges. A reply has the time of its question.
func randomHistories(random *rand.Rand) (users []*User) {
	words := []string{"Zoë", "lid,", `"no"`, "it's", "東京", "a;b", "<b>", "R&D", "=1+1", "007", "two\nlines", `C:\new`, "{x}", "so: far"}
	for u := range 3 {
		user, at := &User{ID: fmt.Sprint("p", u)}, time.Date(2025, 3, 13+random.IntN(9), 9, 0, 0, 0, time.UTC)
		for s := range 2 + random.IntN(3) {
			session := chat.Session{ID: fmt.Sprint(user.ID, "c", s), Time: at}
			for i := range 2 + 2*random.IntN(4) {
				text := fmt.Sprint("w", random.IntN(1000), " ", words[random.IntN(len(words))], " ", words[random.IntN(len(words))])
				session.Turns = append(session.Turns, chat.Turn{Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text, Time: at})
				at = at.Add(time.Duration(i%2*(1+random.IntN(20))) * time.Minute)
			}
			user.Sessions, at = append(user.Sessions, session), at.Add(time.Duration(3+random.IntN(2000))*time.Hour)
		}
		users = append(users, user)
	}
	return users
}

func mapOver[A, B any](list []A, f func(A) B) (out []B) {
	for _, item := range list {
		out = append(out, f(item))
	}
	return out
}

func asJSON(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

func jsonLines[T any](records []T) string {
	return strings.Join(mapOver(records, func(r T) string { return asJSON(r) }), "\n")
}

func asCSV(header string, rows [][]string) string {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(append([][]string{strings.Fields(header)}, rows...))
	return out.String()
}

func stamp(t chat.Turn) string { return t.Time.Format(time.RFC3339) }

func asMessage(t chat.Turn) object { return object{"role": t.Role, "content": t.Text} }

// writeLayouts returns the histories in each layout, and in those for one person the first of them.
func writeLayouts(t *testing.T, users []*User, random *rand.Rand) (everyone, one map[string]string) {
	var exchanges, sessions []exchanged
	for _, u := range users {
		for _, s := range u.Sessions {
			for n := 2; n <= len(s.Turns); n += 2 {
				exchanges = append(exchanges, exchanged{u.ID, s.ID, s.Turns[:n]})
			}
			sessions = append(sessions, exchanges[len(exchanges)-1])
		}
	}
	rowsOf := func(exchanges []exchanged) (rows [][]string) {
		for _, e := range exchanges {
			for _, turn := range e.so[len(e.so)-2:] {
				rows = append(rows, []string{e.user, e.session, stamp(turn), string(turn.Role), turn.Text})
			}
		}
		return rows
	}
	backwards := rowsOf(exchanges)
	slices.Reverse(backwards)
	var whatsApp, iPhone string
	for _, row := range rowsOf(slices.DeleteFunc(slices.Clone(exchanges), func(e exchanged) bool { return e.user != users[0].ID })) {
		at, _ := time.Parse(time.RFC3339, row[2])
		who := map[string]string{"user": "Noor", "assistant": "Help Bot"}[row[3]]
		whatsApp += fmt.Sprintf("%s - %s: %s\n", at.Format("02/01/2006, 15:04"), who, row[4])
		iPhone += fmt.Sprintf("[%s] %s: %s\r\n", at.Format("1/2/06, 3:04:05\u202fPM"), who, row[4])
	}
	for _, list := range [][]exchanged{exchanges, sessions} {
		random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	rows, own := rowsOf(exchanges), slices.DeleteFunc(slices.Clone(sessions), func(e exchanged) bool { return e.user != users[0].ID })
	const header = "user session timestamp role content"

	book, table := excelize.NewFile(), bytes.Buffer{}
	for i, row := range append([][]string{strings.Fields(header)}, rows...) {
		same(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row), nil)
	}
	workbook, err := book.WriteToBuffer()
	same(t, err, nil)
	type columns struct{ User, Session, Timestamp, Role, Content string }
	same(t, parquet.Write(&table, mapOver(rows, func(r []string) columns { return columns{r[0], r[1], r[2], r[3], r[4]} })), nil)

	whole := func(key string, message func(chat.Turn) object) string {
		return jsonLines(mapOver(sessions, func(e exchanged) object {
			return object{"id": e.session, "metadata": object{"userId": e.user}, key: mapOver(e.so, message)}
		}))
	}
	attribute := func(key, value string) object { return object{"key": key, "value": object{"stringValue": value}} }
	asParts := func(t chat.Turn) object {
		return object{"role": t.Role, "parts": []object{{"type": "text", "content": t.Text}}}
	}
	asLangChain := func(t chat.Turn) object {
		kind := map[chat.Role]string{chat.User: "human", chat.Assistant: "ai"}[t.Role]
		return object{"type": kind, "data": object{"content": t.Text, "additional_kwargs": object{"timestamp": stamp(t)}}}
	}
	asHTML := func(t chat.Turn) string {
		return "<p>" + strings.ReplaceAll(html.EscapeString(t.Text), "\n", "<br>") + "</p>"
	}
	author := func(e exchanged, t chat.Turn) string {
		return map[chat.Role]string{chat.User: e.user, chat.Assistant: "9"}[t.Role]
	}

	everyone = map[string]string{
		"rows": asCSV(header, rows), "backwards": asCSV(header, backwards), "xlsx": workbook.String(), "parquet": table.String(),
		"no sessions": asCSV("user unread timestamp role content", rows),
		"exchanges": asCSV("user_id ts prompt response", mapOver(exchanges, func(e exchanged) []string {
			return []string{e.user, stamp(e.asked()), e.asked().Text, e.replied().Text}
		})),
		"conversations": whole("messages", func(t chat.Turn) object { return object{"role": t.Role, "content": t.Text, "ts": t.Time.Unix()} }),
		"langchain":     whole("messages", asLangChain),
		"vercel": whole("messages", func(t chat.Turn) object {
			return object{"role": t.Role, "metadata": object{"createdAt": t.Time.UnixMilli()}, "parts": []object{{"type": "step-start"}, {"type": "text", "text": t.Text}}}
		}),
		"gemini": whole("contents", func(t chat.Turn) object {
			return object{"role": strings.Replace(string(t.Role), "assistant", "model", 1), "create_time": stamp(t), "parts": []object{{"text": t.Text}}}
		}),
		"cumulative": jsonLines(mapOver(exchanges, func(e exchanged) object {
			return object{"user": e.user, "timestamp": stamp(e.asked()), "messages": mapOver(e.so, asMessage)}
		})),
		"langfuse": asCSV("userId sessionId timestamp input output", mapOver(exchanges, func(e exchanged) []string {
			return []string{e.user, e.session, stamp(e.asked()), asJSON(mapOver(e.so[:len(e.so)-1], asMessage)), e.replied().Text}
		})),
		"langsmith": jsonLines(mapOver(exchanges, func(e exchanged) object {
			return object{
				"run_type": "chain", "session_id": "project", "start_time": stamp(e.asked()), "extra": object{"metadata": object{"user_id": e.user, "thread_id": e.session}},
				"inputs": object{"messages": []object{asMessage(e.asked())}}, "outputs": object{"messages": mapOver(e.so, asMessage)},
			}
		})),
		"otel": asJSON(object{"resourceSpans": []object{{"scopeSpans": []object{{"spans": mapOver(exchanges, func(e exchanged) object {
			return object{"startTimeUnixNano": fmt.Sprint(e.asked().Time.UnixNano()), "attributes": []object{
				attribute("user.id", e.user), attribute("gen_ai.input.messages", asJSON(mapOver(e.so[:len(e.so)-1], asParts))),
				attribute("gen_ai.output.messages", asJSON([]object{asParts(e.replied())})),
			}}
		})}}}}}),
		"intercom": jsonLines(mapOver(sessions, func(e exchanged) object {
			parts := mapOver(e.so, func(t chat.Turn) object {
				return object{"body": asHTML(t), "created_at": t.Time.Unix(), "author": object{"type": strings.Replace(string(t.Role), "assistant", "admin", 1), "id": author(e, t)}}
			})
			delete(parts[0], "created_at")
			return object{"id": e.session, "created_at": e.so[0].Time.Unix(), "source": parts[0], "conversation_parts": object{"conversation_parts": parts[1:]}}
		})),
		"zendesk": jsonLines(mapOver(sessions, func(e exchanged) object {
			return object{"id": e.session, "requester_id": e.user, "comments": mapOver(e.so, func(t chat.Turn) object {
				return object{"author_id": author(e, t), "html_body": asHTML(t), "created_at": stamp(t), "public": true}
			})}
		})),
	}
	one = map[string]string{
		"whatsapp": whatsApp, "iphone": iPhone,
		"claude": asJSON(mapOver(own, func(e exchanged) object {
			return object{"uuid": e.session, "chat_messages": mapOver(e.so, func(t chat.Turn) object {
				return object{"sender": strings.Replace(string(t.Role), "user", "human", 1), "text": t.Text, "created_at": stamp(t)}
			})}
		})),
		"chatgpt": asJSON(mapOver(own, func(e exchanged) object {
			nodes, last := object{}, ""
			for _, t := range e.so {
				id := fmt.Sprint(random.Uint64())
				nodes[id], last = object{"parent": last, "message": object{
					"author": object{"role": t.Role}, "create_time": t.Time.Unix(), "content": object{"content_type": "text", "parts": []string{t.Text}},
				}}, id
			}
			return object{"id": e.session, "mapping": nodes, "current_node": last}
		})),
	}
	return everyone, one
}

// timed lists each user's turns with their sessions' numbers and their own times.
func timed(users []*User) (all []string) {
	for _, u := range slices.SortedFunc(slices.Values(users), func(a, b *User) int { return strings.Compare(a.ID, b.ID) }) {
		for i, s := range u.Sessions {
			for _, t := range s.Turns {
				all = append(all, fmt.Sprint(len(u.Sessions), i, " ", s.TimeOf(t).Format(time.DateTime), " ", t.Role, " ", t.Text))
			}
		}
	}
	return all
}

func TestOneHistoryComesBackFromEveryLayout(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 19))
		users := randomHistories(random)
		everyone, one := writeLayouts(t, users, random)
		for i, files := range []map[string]string{everyone, one} {
			for name, content := range files {
				t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
					_, got := mustOpen(t, saved(t, "log", content), Options{})
					same(t, timed(got), timed(users[:[]int{len(users), 1}[i]]))
				})
			}
		}
	}
}
