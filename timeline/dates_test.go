package timeline_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/internal/fuzztest"
	"github.com/memeval/memeval/timeline"
)

var wednesday = time.Date(2024, time.April, 17, 21, 30, 0, 0, time.UTC)

func ExampleFindDates() {
	text := "We met two summers ago and married last Tuesday."
	for _, m := range timeline.FindDates(text, wednesday) {
		fmt.Printf("%s: %s (%s)\n", text[m.Start:m.End], m.Range, m.Precision)
	}
	// Output:
	// two summers ago: summer 2022 (season)
	// last Tuesday: 16 April 2024 (day)
}

func TestFindDates(t *testing.T) {
	// Brackets mark the words that must be found.
	for marked, want := range map[string]string{
		"It broke [yesterday].":                       "16 April 2024",
		"[The day before yesterday] it rained":        "15 April 2024",
		"I slept badly [last night]":                  "16 April 2024",
		"See you [tomorrow evening]":                  "18 April 2024",
		"We spoke [last Wednesday]":                   "10 April 2024",
		"We spoke on [Friday]":                        "12 April 2024",
		"I dropped it on [Monday], so my plan is new": "15 April 2024",
		"The exam is on [Monday]":                     "22 April 2024",
		"I'll call on [Friday]":                       "19 April 2024",
		"It was [Monday last week]":                   "8 April 2024",
		"It came on [the twenty-ninth].":              "29 March 2024",
		"[Last week] was long":                        "the week of 8 April 2024",
		"[the week before last]":                      "the week of 31 March 2024",
		"We camped over [the weekend]":                "the weekend of 13 April 2024",
		"[two weekends ago]":                          "the weekend of 6 April 2024",
		"[next month]":                                "May 2024",
		"I have run since [March].":                   "March 2024",
		"I left in [October]":                         "October 2023",
		"I will leave in [October]":                   "October 2024",
		"[last April]":                                "April 2023",
		"[last winter]":                               "winter 2023",
		"[next summer]":                               "summer 2024",
		"about [three years ago]":                     "2021",
		"[a year and a half ago]":                     "October 2022",
		"[twenty-one days ago]":                       "27 March 2024",
		"[a few days ago]":                            "between 13 April 2024 and 15 April 2024",
		"over [the past two weeks]":                   "between 3 April 2024 and 17 April 2024",
		"I'll know in [two days]":                     "19 April 2024",
		"on [the 20th], we left":                      "20 March 2024",
		"[the Sunday before 25 May 2023]":             "21 May 2023",
		"[The week before 9 March, 2021]":             "the week of 2 March 2021",
		"[two days after Christmas]":                  "27 December 2023",
		"[the first weekend of June 2021]":            "the weekend of 5 June 2021",
		"[early February 2021]":                       "between 1 February 2021 and 9 February 2021",
		"[between 28 December and 3 January 2021]":    "between 28 December 2020 and 3 January 2021",
		"[3-9 May 2021]":                              "between 3 May 2021 and 9 May 2021",
		"[2021-02-03]T10:00":                          "3 February 2021",
		"[2021/02/03] (Wed)":                          "3 February 2021",
		"[2/3/21]":                                    "3 February 2021",
		"[03.02.2021]":                                "3 February 2021",
		"[25/12/2021]":                                "25 December 2021",
		"[Feb. 3rd, 2021]":                            "3 February 2021",
		"[Wednesday, the third of February 2021]":     "3 February 2021",
		"1:56 pm on [3 February, 2021]":               "3 February 2021",
		"[3-Feb-2021]":                                "3 February 2021",
		"[February 3,2021]":                           "3 February 2021",
		"[May last year]":                             "May 2023",
		"[May.2021]":                                  "May 2021",
		"in the [summer of 2019]":                     "summer 2019",
		"back in [2019], yes":                         "2019",
		"[2019]":                                      "2019",
		"[May]":                                       "May 2023",
		"in [the 1990s]":                              "the 1990s",
		"Café — [March 3]":                            "3 March 2024",
	} {
		text := strings.NewReplacer("[", "", "]", "").Replace(marked)
		found := timeline.FindDates(text, wednesday)
		if len(found) != 1 {
			t.Errorf("%s: found %v", marked, found)
			continue
		}
		m := found[0]
		if got := text[:m.Start] + "[" + text[m.Start:m.End] + "]" + text[m.End:]; got != marked || m.String() != want {
			t.Errorf("%s = %s, want %s = %s", got, m.Range, marked, want)
		}
		if back, _ := timeline.Resolve(m.String(), time.Time{}); back != m.Range {
			t.Errorf("%s reads back as %s", m.Range, back)
		}
		if back, _ := timeline.Resolve(m.Label, time.Time{}); !back.Overlaps(m.Range) {
			t.Errorf("label %q of %s reads back as %s", m.Label, m.Range, back)
		}
	}
}

func TestWordsThatOnlyLookLikeDates(t *testing.T) {
	for _, text := range []string{
		"I may go for a second run", "May I ask?", "The second may be better", "this may hurt", "we march 20 miles",
		"April told me", "a gift from June's mum", "I sat in the sun", "my last year at school", "the last day of term",
		"It costs $2019", "order K-2019-05", "version 1.2.3", "a crowd of 2000 people", "on the 3rd floor", "on the third floor", "I fall a lot",
		"every Tuesday", "I did it in two days", "31 February 2021", "add 1/2 cup", "for three years", "",
	} {
		for _, m := range timeline.FindDates(text, wednesday) {
			if text != "31 February 2021" || m.Precision == timeline.Day {
				t.Errorf("%q holds %q", text, text[m.Start:m.End])
			}
		}
	}
}

func TestWithoutAnAnchorNothingIsDatedByTheClock(t *testing.T) {
	found := timeline.FindDates("yesterday, and on 7 May", time.Time{})
	if len(found) != 2 || !found[0].IsZero() || !found[0].Relative || !found[1].NoYear || found[1].Label != "7 May" {
		t.Errorf("found %#v", found)
	}
}

func TestAnnotate(t *testing.T) {
	got := timeline.Annotate("I fell last week, not in 2019.", wednesday)
	if want := "I fell last week (the week before 17 April 2024), not in 2019."; got != want {
		t.Errorf("got %q", got)
	}
}

func TestDurations(t *testing.T) {
	got := fmt.Sprint(timeline.FindDurations("For two and a half years, twice a week, my 3-year-old had a 45-minute class."))
	if got != "[2.5 years 45 minutes]" {
		t.Errorf("found %s", got)
	}
	for unit, want := range map[string]string{"": "3 months", "week": "13 weeks", "day": "90 days"} {
		if got := timeline.Elapsed(wednesday, wednesday.AddDate(0, 0, -90), unit).String(); got != want {
			t.Errorf("in %q: %s, want %s", unit, got, want)
		}
	}
}

func FuzzFindDates(f *testing.F) {
	fuzztest.Add(f, 500, "on 2023-05-08, since 3 March, two weekends ago and next Friday", "the week before the end of last May, between 3 and 9 June '23, 0 days ago \xff")
	f.Fuzz(func(t *testing.T, text string) {
		for _, anchor := range []time.Time{{}, wednesday} {
			done := 0
			for _, m := range timeline.FindDates(text, anchor) {
				if m.Start < done || m.End <= m.Start || m.End > len(text) || !m.IsZero() && m.Days() < 1 {
					t.Fatalf("%q: bad mention %#v", text, m)
				}
				done = m.End
			}
		}
	})
}

func BenchmarkFindDates(b *testing.B) {
	text := strings.Repeat("I had a long talk with my sister about the house last Friday, and we may sell it in a year. ", 10)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		timeline.FindDates(text, wednesday)
	}
}
