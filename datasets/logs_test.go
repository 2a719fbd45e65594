package datasets

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
)

// sketch writes histories as "ann: 2025-01-01 10:00 u Hi, a Hello | 2025-…; bo: …".
func sketch(users []*User) string {
	var all []string
	for _, u := range users {
		var sessions []string
		for _, s := range u.Sessions {
			var turns []string
			for _, t := range s.Turns {
				turns = append(turns, string(t.Role[0])+" "+t.Text)
			}
			when := ""
			if !s.Time.IsZero() {
				when = s.Time.Format("2006-01-02 15:04 ")
			}
			sessions = append(sessions, when+strings.Join(turns, ", "))
		}
		all = append(all, u.ID+": "+strings.Join(sessions, " | "))
	}
	return strings.Join(all, "; ")
}

type logCase struct {
	// log is a file in testdata/logs, or the content of one.
	log  string
	opts Options
	// want is a sketch or a part of the error, and said a part of a warning or a guess.
	want, said string
}

func (c logCase) check(t *testing.T) {
	t.Helper()
	path := filepath.Join("testdata/logs", c.log)
	if strings.ContainsAny(c.log, "\n{") {
		path = saved(t, "log", c.log)
	}
	if _, err := Open(path, c.opts); err != nil {
		if !strings.HasPrefix(c.want, "!") || !strings.Contains(err.Error(), c.want[1:]) {
			t.Errorf("%s\ngives %v\nwant %s", c.log, err, c.want)
		}
		return
	}
	d, users := mustOpen(t, path, c.opts)
	said := strings.Join(slices.Concat(d.Warnings, d.Reading.Guesses), "\n")
	if got := sketch(users); got != c.want || !strings.Contains(said, c.said) {
		t.Errorf("%s\ngives %s\nwant  %s\nsays %s\nwant %s", c.log, got, c.want, said, c.said)
	}
}

func checkLogs(t *testing.T, cases ...logCase) {
	t.Helper()
	for _, c := range cases {
		c.check(t)
	}
}

const (
	turin = "2025-01-01 10:00 u I live in Turin."
	oslo  = "2025-06-01 10:00 u Yesterday I moved to Oslo."
)

func TestTimesAndOrderOfALog(t *testing.T) {
	const head = "timestamp,role,content\n"
	checkLogs(t,
		logCase{log: "clean.csv", want: "u1: " + turin + " | " + oslo},
		logCase{log: "newest-first-one-blank.csv", want: "u1: " + turin + ", a Noted. | " + oslo, said: "times run backwards"},
		logCase{log: "one-thread-for-months.csv", want: "u1: " + turin + " | " + oslo, said: "taken up again"},
		logCase{log: "newest-first-tied.csv", want: "u1: 2025-01-01 10:00 u 1 ask, a 2 reply | 2025-06-01 10:00 u 3 ask, a 4 reply", said: "replies stand before"},
		logCase{log: "excel-time.csv", want: "u1: 2025-03-02 09:00 u a | 2025-03-02 18:00 u b"},
		logCase{log: "yy-mm-dd.csv", want: "!--date-order ymd"},
		logCase{log: "yy-mm-dd.csv", opts: Options{DateOrder: "ymd"}, want: "u1: 2024-12-30 10:00 u I live in Turin. | " + oslo},
		logCase{log: head + "25-06-01,user,a\n", want: "!--date-order ymd"},
		logCase{log: head + "13/04/25,user,a\n20/04/25,user,b\n", want: "u1: 2025-04-13 00:00 u a | 2025-04-20 00:00 u b", said: "the year comes last"},
		logCase{log: head + "03/04/25,user,a\n03/14/25,user,b\n", want: "u1: 2025-03-04 00:00 u a | 2025-03-14 00:00 u b", said: "the month comes before the day"},
		// The newest day first, each in order.
		logCase{log: head + "2025-06-01,user,c\n2025-06-01,bot,d\n2025-01-01,user,a\n2025-01-01,bot,b\n", want: "u1: 2025-01-01 00:00 u a, a b | 2025-06-01 00:00 u c, a d"},
		logCase{log: head + "2025-06-01,user,c\n2025-01-01,bot,How can I help?\n2025-01-01,user,b\n", want: "u1: 2025-01-01 00:00 a How can I help?, u b | 2025-06-01 00:00 u c"},
		logCase{log: head + "2025-06-01,user,c\n2025-01-01,user,b\n2025-01-01,user,a\n", want: "u1: 2025-01-01 00:00 u b, u a | 2025-06-01 00:00 u c", said: "--row-order"},
		logCase{log: "role,content\nbot,b\nuser,a\n", opts: Options{RowOrder: "newest-first"}, want: "u1: u a, a b"},
		logCase{log: "chat," + head + "y,2025-06-01,user,c\nz,,user,d\nx,,user,a\nx,2025-01-01,bot,b\n", opts: Options{RowOrder: "oldest-first"},
			want: "u1: 2025-01-01 00:00 u a, a b | 2025-06-01 00:00 u c | u d", said: "no date: 1"},
		logCase{log: "chat,turn,role,text\nc,2,bot,b\nc,1,user,a\nc,3,user,c\n", want: "u1: u a, a b, u c"},
		logCase{log: head + "2025-01-01,user,a\nNULL,bot,b\n1970-01-01T00:00:00Z,user,c\n2025-06-01,bot,d\n", want: "u1: 2025-01-01 00:00 u a, a b | 2025-06-01 00:00 u c, a d", said: "beside their neighbours: 2"},
		logCase{log: head + "2025-01-01,bot,b\n2025-01-01,user,a\n", want: "u1: 2025-01-01 00:00 a b, u a", said: "--row-order"},
		logCase{log: "chat,created_at,sent_at,role,text\nx,2025-01-01,2025-06-01,user,a\n", want: "u1: 2025-06-01 00:00 u a"},
		logCase{log: `[{"role": "user", "text": "a", "ts": {"$date": "2025-01-01T10:00:00Z"}}, {"role": "bot", "text": "b", "ts": {"_seconds": 1735725660}}]`, want: "u1: 2025-01-01 10:00 u a, a b"},
		// A thread that another interrupts.
		logCase{log: "chat," + head + "x,2025-01-01 09:00,user,a\nx,2025-01-01 15:00,user,c\ny,2025-01-01 12:00,user,b\n",
			want: "u1: 2025-01-01 09:00 u a | 2025-01-01 12:00 u b | 2025-01-01 15:00 u c"},
		logCase{log: `{"messages": [{"role": "bot", "text": "b", "ts": "2025-01-01 10:01"}, {"role": "user", "text": "a", "ts": "2025-01-01 10:00"}]}`,
			want: "u1: 2025-01-01 10:00 u a, a b"},
	)
}

func TestAThreadOfSeveralSittingsCanStillBeCited(t *testing.T) {
	_, users := mustOpen(t, "testdata/logs/one-thread-for-months.csv", Options{Questions: saved(t, "q.csv", "question,answer,source_turns,after_session\nWhere?,Oslo,c1:2,c1#2\n")})
	same(t, []any{users[0].Questions[0].Evidence, users[0].Questions[0].After}, []any{[]Ref{{1, 0}}, 2})
}

func TestWhoIsTheUser(t *testing.T) {
	const head, help = "chat,sender,content\n", "a How can I help?, "
	checkLogs(t,
		logCase{log: "bot-speaks-first.csv", want: "u1: 2025-01-01 10:00 " + help + "u I live in Turin. | 2025-06-01 10:00 " + help + "u Yesterday I moved to Oslo.", said: `"Maria"`},
		logCase{log: head + "1,Aria,How can I help?\n1,Tom,Hi\n", want: "u1: " + help + "u Hi", said: "offer of help"},
		logCase{log: head + "1,HelpBot,Hola\n1,Talbot,Hola\n", want: "u1: a Hola, u Hola"},
		logCase{log: head + "1,Ann,My lid is missing\n1,Bo,I will send you one\n", want: "u1: u My lid is missing, a I will send you one", said: "most about themselves"},
		logCase{log: head + "1,Bo,Hola\n1,Ann,Vivo en Oslo\n", want: `!which of "Bo", "Ann" is the user; give --user-speaker`},
		logCase{log: head + "1,Bo,Hola\n1,Ann,Vivo en Oslo\n", opts: Options{UserSpeaker: "ann"}, want: "u1: a Hola, u Vivo en Oslo"},
		logCase{log: head + "1,Bo,Hola\n1,Ann,Vivo en Oslo\n", opts: Options{UserSpeaker: "first"}, want: "u1: u Hola, a Vivo en Oslo"},
		logCase{log: head + "1,Bo,Hola\n", opts: Options{UserSpeaker: "Anne"}, want: "!names nobody"},
		logCase{log: head + "1,Ann,a\n1,Agent Bo,b\n2,Tom,c\n2,Agent Bo,d\n", want: "Ann: u a, a b; Tom: u c, a d", said: "told apart by their names"},
		logCase{log: head + "1,Ann,My lid\n1,Bo,b\n2,Tom,My pan\n2,Bo,d\n", want: "!--user-speaker"},
		logCase{log: head + "1,Aria,Welcome to Acme. I like my job.\n1,Tom,Hi\n", want: "u1: a Welcome to Acme. I like my job., u Hi"},
		logCase{log: head + "1,Sam,I am Sam from Acme\n1,Tom,Order 12 is late\n", want: "!--user-speaker"},
		logCase{log: "is_bot,sender,text\ntrue,Sam,I like it\nfalse,Tom,b\n", want: "u1: a I like it, u b"},
		logCase{log: "user_id,sender,text\n1,Sam,a\n1,Ann,b\n2,Sam,c\n2,Tom,d\n", want: "1: a a, u b; 2: a c, u d", said: "other users too: 2"},
		logCase{log: "user_id,sender,text\n1,Sam,My word\n1,Ann,b\n2,Sam,My word\n2,Tom,d\n", want: "!--user-speaker"},
		logCase{log: "role,sender,text\nuser,Ann,a\nuser,Tom,b\n", want: "u1: u a, u b", said: "several people"},
		logCase{log: "user_id,role,text\nann,user,a\nb7,bot,b\n", want: "!--map user= --map speaker="},
		logCase{log: "user_id,role,text\nann,user,a\nb7,bot,b\n", opts: Options{Map: "user=\nspeaker=user_id"}, want: "u1: u a, a b"},
	)
}

func TestIDsOfALog(t *testing.T) {
	const hi = `"messages": [{"role": "user", "content": "Hi"}]`
	checkLogs(t,
		logCase{log: "user-in-metadata.jsonl", want: "ann: 2025-01-01 00:00 u I am ann; bob: 2025-01-02 00:00 u I am bob"},
		logCase{log: "ids-differ-by-case.csv", want: "aB3x: 2025-01-01 10:00 u I live in Turin | 2025-01-02 10:00 u I live in Oslo", said: `--exact-ids keeps them apart: 1 ("Ab3X" and "aB3x"`},
		logCase{log: "ids-differ-by-case.csv", opts: Options{ExactIDs: true}, want: "aB3x: 2025-01-01 10:00 u I live in Turin; Ab3X: 2025-01-02 10:00 u I live in Oslo"},
		logCase{log: "id-collides.jsonl", want: "u1: 2025-01-01 00:00 u a | 2025-06-01 00:00 u b"},
		logCase{log: `[{"id": "s2", ` + hi + `}, {` + hi + `}]`, want: "u1: u Hi | u Hi"},
		logCase{log: `[{"user": {"id": 7}, ` + hi + `}, {"config": {"configurable": {"user_id": 8}}, ` + hi + `}]`, want: "7: u Hi; 8: u Hi"},
		logCase{log: "metadata.user_id,role,text\nann,user,a\nbo,user,b\n", want: "ann: u a; bo: u b"},
		logCase{log: "meta,role,text\n\"{'user_id': 'ann'}\",user,a\n\"{'user_id': 'bo'}\",user,b\n", want: "ann: u a; bo: u b"},
		logCase{log: `{"user": "ann", "conversations": [{` + hi + `}]}`, want: "ann: u Hi"},
		logCase{log: `{"messages": [{"user_id": "ann", "role": "user", "text": "a"}, {"user_id": "bo", "role": "user", "text": "b"}]}`, want: "ann: u a; bo: u b"},
		logCase{log: `[{"meta": {"email": "a@example.org"}, ` + hi + `}, {"meta": {"email": "b@example.org"}, ` + hi + `}]`, want: "!meta.email: no key names the user"},
		logCase{log: "uid,role,text\n1,user,a\n2,user,b\n", want: "!--map user=uid"},
		logCase{log: "uid,role,text\n1,user,a\n2,user,b\n", opts: Options{Map: "user="}, want: "u1: u a, u b"},
		logCase{log: "username,role,text\nann,user,a\nrobo,bot,b\n", want: "u1: u a, a b"},
		logCase{log: "usr_id,role,text\nann,user,a\n", want: `!did you mean "user_id"`},
		logCase{log: "data,created_by,role,text\nx,y,user,a\n", want: "u1: u a", said: "unknown key"},
	)
}

func TestTwoPeopleAreToldApartOrRefusedWithAMapThatDoesIt(t *testing.T) {
	for where, found := range map[string]bool{
		`"customer": {"external_id": %q}`: true, `"data": {"user_id": %q}`: true, `"metadata": {"customer": {"id": %q}}`: true,
		`"visitor": {"id": %q}`: true, `"user": {"user_id": %q, "name": "Al"}`: true, `"user_id": {"$oid": %q}`: true,
		`"account_id": "acme", "metadata": {"user_id": %q}`: true, `"meta.app.user.id": %q`: true,
		`"headers": {"x-user-id": %q}`: false, `"distinct_id": %q`: false, `"account": {"id": %q}`: false, `"sender_id": %q`: false,
		`"metadata": "{'uid': '%s'}"`: false, `"name": %q`: false,
	} {
		line := "{" + where + `, "role": "user", "content": "Hi"}` + "\n"
		c := logCase{log: fmt.Sprintf(line, "ann") + fmt.Sprintf(line, "bo"), want: "ann: u Hi; bo: u Hi"}
		if !found {
			_, err := Open(saved(t, "log", c.log), Options{})
			_, advice, _ := strings.Cut(fmt.Sprint(err), "give --map ")
			c.opts.Map, _, _ = strings.Cut(advice, " ")
		}
		c.check(t)
	}
	checkLogs(t,
		logCase{log: `[{"input": {"user_id": 1, "query": "a"}, "output": "b"}, {"input": {"user_id": 2, "query": "c"}, "output": "d"}]`, want: "1: u a, a b; 2: u c, a d"},
		logCase{log: "user_message_id,agent.user_id,role,text\n1,,user,a\n2,,user,b\n", want: "u1: u a, u b"},
		logCase{log: "user_id,role,text\n1.23457E+17,user,a\n", want: "!has rounded the id"},
		logCase{log: "user_id,role,text\nann,user,a\nNULL,user,b\n", want: "!names no user"},
	)
}

func TestTheWordsOfALog(t *testing.T) {
	call := func(head string, texts ...string) string {
		for i, text := range texts {
			texts[i] = fmt.Sprintf(`{"role": %q, "content": %q}`, []string{"user", "assistant"}[i%2], text)
		}
		return fmt.Sprintf(`{%s "messages": [%s]}`+"\n", head, strings.Join(texts, ","))
	}
	const s, early, late = `"session": 1,`, `"ts": "2025-01-01 10:00",`, `"ts": "2025-01-01 10:05",`
	checkLogs(t,
		logCase{log: "cumulative.jsonl", want: "noor: 2025-03-03 11:06 u I live in Turin., a Nice., u I train for a 10k., a Good., u My dog is Rex., a Cute.", said: "thread so far: 6"},
		logCase{log: call(late, "a", "b", "c", "d") + call(early, "a", "b"), want: "u1: 2025-01-01 10:00 u a, a b, u c, a d"},
		logCase{log: call(s, "a", "b", "c", "d") + call(s, "c", "d", "e", "f"), want: "u1: u a, a b, u c, a d, u e, a f"},
		logCase{log: call(s+early, "a", "b") + call(s+late, "a", "b"), want: "u1: 2025-01-01 10:00 u a, a b, u a, a b"},
		logCase{log: call("", "a", "b") + call("", "a", "b", "c"), want: "u1: u a, a b, u c", said: "thread so far: 2"},
		logCase{log: call(`"id": 1,`, "a", "b") + call(`"id": 2,`, "a", "b", "c"), want: "u1: u a, a b | u a, a b, u c", said: "--map session=PATH: 1"},
		logCase{log: call("", "a", "b") + call("", "a", "b"), want: "u1: u a, a b | u a, a b"},
		logCase{log: call(`"reply": "b",`, "a"), want: "u1: u a, a b"},
		logCase{log: call(`"answer": "b",`, "a"), want: "u1: u a", said: "answer: unknown key"},
		logCase{log: `{"history": [{"role": "user", "content": "a"}]}`, want: "u1: u a"},
		logCase{log: `{"role": "user", "content": "a", "parts": [{"type": "text", "text": "a"}, {"type": "text", "text": "b"}]}`, want: "u1: u a\nb"},
		logCase{log: `{"role": "user", "content": "ab", "parts": [{"type": "text", "text": "a"}, {"type": "text", "text": "b"}]}`, want: "u1: u ab"},
		logCase{log: `{"role": "assistant", "content": null, "refusal": "No"}`, want: "u1: a No"},
		logCase{log: "role\tcontent\nuser\t{'text': 'a'}\nbot\t[{'text': 'b'}]\nuser\t{'text': 'c', 'size': 1}\n", want: "u1: u a, a b, u {'text': 'c', 'size': 1}"},
		logCase{log: "input\toutput\n{'query': 'a'}\t{'answer': 'b'}\n", want: "u1: u a, a b"},
		logCase{log: "role,body,public\ncustomer,a,TRUE\nagent,x,FALSE\n", want: "u1: u a", said: "private notes left out: 1"},
		logCase{log: call(`"response": {"choices": [{"message": {"role": "assistant", "content": "b"}}]},`, "a"), want: "u1: u a, a b"},
		logCase{log: "User: a\nAssistant: b\nUser: c\n", want: "!occurs twice"},
		logCase{log: "role,text\nuser,a\n,\n", want: "u1: u a"},
		logCase{log: "json-in-cells.csv", want: "noor: " + exported},
		logCase{log: "parts.jsonl", want: "u1: 2025-01-01 00:00 u a\nb, a nested, u otel part, u keep\nLOST", said: "tools): 2"},
		logCase{log: "role,content\nuser,\"[{\"\"type\"\": \"\"text\"\", \"\"text\"\": \"\"a\"\"}]\"\nuser,[1]\n", want: "u1: u a, u [1]"},
		logCase{log: "prompt,response\n\"{\"\"a\"\": 1}\",b\n", want: `u1: u {"a": 1}, a b`},
		logCase{log: `{"messages": [["human", "a"], {"author": {"role": "assistant"}, "parts": [{"type": "reasoning", "text": "x"}, {"type": "text", "text": "b"}]}]}`, want: "u1: u a, a b"},
		logCase{log: `{"sessionId": 1, "input": {"x": "a"}, "output": "b"}`, want: "u1: a b", said: "--map input=PATH"},
	)
}

func TestMap(t *testing.T) {
	const log = `{"cust": {"no": 7}, "opened": "2025-01-01", "log": [{"dir": "in", "said": ["I live here"]}, {"dir": "out", "said": ["Noted"]}]}`
	checkLogs(t,
		logCase{log: log, opts: Options{Map: "messages=log\nuser=cust.no\ntime=opened\nrole=dir\ncontent=said.0", UserSpeaker: "in"}, want: "7: 2025-01-01 00:00 u I live here, a Noted"},
		logCase{log: log, opts: Options{Map: "messages=log\nrole=dir\ncontent=said"}, want: "!--user-speaker"},
		logCase{log: "clean.csv", opts: Options{Map: "user=nobody"}, want: "!finds nothing"},
		logCase{log: "clean.csv", opts: Options{Map: "usr=a"}, want: "!FIELD is one of"},
		logCase{log: "question,answer\na,b\n", want: "!--map input=question"},
		logCase{log: "question,answer\na,b\n", opts: Options{Map: "input=question\noutput=answer"}, want: "u1: u a, a b"},
	)
}

func TestTheMapThatAnErrorOffersWorks(t *testing.T) {
	for _, log := range []string{
		"cust,when,kind,context\nann,2025-01-01,user,I live here\nann,2025-01-01,bot,Noted then\n",
		"cust,when,q,a\nann,2025-01-01,I live here,Noted then\n",
		`{"visitor": {"no": "ann"}, "at": "2025-01-01", "messags_": [{"kind": "user", "said": "I live here"}, {"kind": "bot", "said": "Noted then"}]}`,
		`{"all": [{"cust": "ann", "at": "2025-01-01", "log": [{"kind": "user", "said": "I live here"}, {"kind": "bot", "said": "Noted then"}]}]}`,
	} {
		_, err := Open(saved(t, "log", log), Options{})
		mentions(t, err, "keys are")
		_, flags, _ := strings.Cut(fmt.Sprint(err), "as in: --map ")
		if strings.Contains(err.Error(), "did you mean") {
			t.Error(err)
		}
		logCase{log: log, opts: Options{Map: strings.ReplaceAll(flags, " --map ", "\n")}, want: "ann: 2025-01-01 00:00 u I live here, a Noted then"}.check(t)
	}
}

func TestALargeLogGoesThroughAFile(t *testing.T) {
	_, want := mustOpen(t, samples[4], Options{})
	defer func(was int) { spoolBytes = was }(spoolBytes)
	spoolBytes = 2 * messageCost
	d, err := open(samples[4], Options{}, 0)
	same(t, err, nil)
	var got []*User
	for u, err := range d.Each {
		same(t, err, nil)
		got = append(got, u)
	}
	same(t, got, want)
}

func transcripts(t *testing.T, path string, opts Options) (all []string) {
	t.Helper()
	for tr, err := range ReadLog(path, opts, nil) {
		same(t, err, nil)
		all = append(all, sketch([]*User{{ID: tr.ID, Sessions: []chat.Session{{Turns: tr.Turns}}}}))
	}
	return all
}

func TestTranscriptsAreArrangedAsHistoriesAre(t *testing.T) {
	same(t, transcripts(t, "testdata/logs/newest-first-tied.csv", Options{}), []string{"newest-first-tied.csv#1: u 1 ask, a 2 reply, u 3 ask, a 4 reply"})
	same(t, transcripts(t, "testdata/logs/cumulative.jsonl", Options{}), []string{"s1: u I live in Turin., a Nice., u I train for a 10k., a Good., u My dog is Rex., a Cute."})
	log := saved(t, "a.csv", "chat,user_id,time,role,text\n1,ann,soon,user,a\n2,bo,,user,c\n1,b7,,bot,b\n1,cy,,user,d\n")
	same(t, transcripts(t, log, Options{}), []string{"1: u a, a b", "2: u c", "1: u d"})
}

func BenchmarkLog(b *testing.B) {
	var log strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&log, `{"user_id": %d, "session_id": %d, "timestamp": %d, "role": "user", "content": %q}`+"\n", i%50, i%500, 1_700_000_000+i, strings.Repeat("word ", 40))
	}
	path := saved(b, "log.jsonl", log.String())
	b.SetBytes(int64(log.Len()))
	for b.Loop() {
		if _, err := Open(path, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
