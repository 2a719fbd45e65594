package redact

import (
	"maps"
	"strings"
	"testing"
)

func mustNew(t testing.TB, patterns ...string) *Redactor {
	t.Helper()
	r, err := New(patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReplaces(t *testing.T) {
	// Keys are put together here so that secret scanners do not take them for real ones.
	tail := strings.Repeat("aB3", 12)
	for text, want := range map[string]string{
		"Write to 'jo.o'neil+x@mail.example.org'.":                                      "Write to '[EMAIL1]'.",
		"zoë@bücher.example or ZOË@Bücher.example":                                      "[EMAIL1] or [EMAIL1]",
		"It's +44 7700 900123, or 07700 900123 at home.":                                "It's [PHONE1], or [PHONE1] at home.",
		"+44 (0)20 7946 0018 or (020) 7946 0018":                                        "[PHONE1] or [PHONE1]",
		"(202) 555-0142, 1-202-555-0142 and 202.555.0143":                               "[PHONE1], [PHONE1] and [PHONE2]",
		"+33 1 99 00 12 34 et 01 99 00 12 34":                                           "[PHONE1] et [PHONE1]",
		"2025550142 or +12025550142":                                                    "[PHONE1] or [PHONE1]",
		"I tried 202-555-0142 3 times":                                                  "I tried [PHONE1] 3 times",
		"My number is 555-0142.":                                                        "My number is [PHONE1].",
		"Call me on 98765 43210":                                                        "Call me on [PHONE1]",
		"4111 1111 1111 1111 and 4111111111111111":                                      "[CARD1] and [CARD1]",
		"4111-1111-1111-1111 12/29":                                                     "[CARD1] 12/29",
		"3782 822463 10005":                                                             "[CARD1]",
		"a mistyped card, 4111 1111 1111 1112":                                          "a mistyped card, [CARD1]",
		"use sk-proj-" + tail + " now":                                                  "use [KEY1] now",
		"ghp_" + tail + " AKIA" + "ABCDEFGHIJKLMNOP":                                    "[KEY1] [KEY2]",
		"Authorization: Bearer " + tail:                                                 "Authorization: Bearer [KEY1]",
		`{"api_key": "` + tail + `"}`:                                                   `{"api_key": "[KEY1]"}`,
		"My password is Tr0ub4dor. Tr0ub4dor, yes.":                                     "My password is [KEY1]. [KEY1], yes.",
		"postgres://app:pw@localhost/x":                                                 "postgres://[KEY1]localhost/x",
		"a -----BEGIN RSA PRIVATE " + "KEY-----\nAAAA\n-----END RSA PRIVATE KEY----- b": "a [KEY1] b",
	} {
		r := mustNew(t)
		got := r.Text(text)
		if got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
		if again := r.Text(got); again != got {
			t.Errorf("a second pass made %q of %q", again, got)
		}
	}
}

func TestLeavesWhatQuestionsAskAbout(t *testing.T) {
	for _, text := range []string{
		"We met on 2023-05-08 at 10:30, and again on 08.05.2023 14:00.",
		"The log says 2023-05-08 09:15:02 and 01-02-2024 10 am.",
		"I got this phone in 2019-2021, or on 2021-03-04.",
		"It cost $1,250,000, or 1 250 000, up +12 000 000.",
		"Write 500-1000 words on 3.14159265358979 and 0.0012345678.",
		"The years 2019 2020 2021 2023 were hard.",
		"Order 48213977 shipped; ISBN 9780306406157; timestamp 1700000000.",
		"The secret is patience, and my password is terrible.",
		"Meet @ 5, says @jo; version 10.2.14; a task-management-application.",
	} {
		if got := mustNew(t).Text(text); got != text {
			t.Errorf("%q\nbecame %q", text, got)
		}
	}
}

func TestABareGoldAnswerGetsTheHistorysPlaceholder(t *testing.T) {
	r := mustNew(t, `MEMBER=member no\. (?P<value>\w+)`)
	r.Text("Her phone is 555-0142, mine is 555 0199, the wifi password is otter77 and I am member no. QX41.")
	for gold, want := range map[string]string{"5550199": "[PHONE2]", "555 0142": "[PHONE1]", "otter77": "[KEY1]", "QX41": "[MEMBER1]", "QX410": "QX410"} {
		if got := r.Text(gold); got != want {
			t.Errorf("%q became %q, want %q", gold, got, want)
		}
	}
	if want := map[string]int{"PHONE": 2, "KEY": 1, "MEMBER": 1}; !maps.Equal(r.Counts(), want) {
		t.Errorf("counts are %v", r.Counts())
	}
	if got := r.Fresh().Text("otter77, member no. ZZ90"); got != "otter77, member no. [MEMBER1]" {
		t.Errorf("a fresh redactor gave %q", got)
	}
}

func TestOverlappingMatchesLeaveNothing(t *testing.T) {
	if got := mustNew(t, `Dr Ada`, `Ada Quill`).Text("ask Dr Ada Quill today"); got != "ask [PRIVATE1] today" {
		t.Errorf("got %q", got)
	}
}

func TestBadPatterns(t *testing.T) {
	for pattern, want := range map[string]string{`(`: "pattern 2: error parsing", `ID=\d*`: "matches empty text"} {
		if _, err := New(`fine`, pattern); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", pattern, err)
		}
	}
}

func BenchmarkText(b *testing.B) {
	text := strings.Repeat("We moved in 2021 and the key thing was the garden, which I pass every day. ", 8) + "Ring me on 202-555-0142."
	r := mustNew(b)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		r.Text(text)
	}
}
