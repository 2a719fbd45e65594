package phrase

import (
	"slices"
	"testing"
)

func TestMatching(t *testing.T) {
	for _, c := range []struct {
		marker        string
		holds, misses []string
	}{
		{"K-552", []string{"order k-552.", "(K–552)", "K552", "K 552", "K-552's box", "a K-552-related fault", "**K-552**", "Ｋ-５５２", "K-\u200b552"}, []string{"K-5520", "AK-552", "K-552B", "K-552-1", "552"}},
		{"cancel", []string{"Cancelled.", "cancelling it", "CANCELED", "your cancellation"}, []string{"cancer", "can sell"}},
		{"reship", []string{"re-ship it", "reshipped"}, []string{"ship it", "membership"}},
		{"refundable", []string{"fully refundable"}, []string{"non-refundable"}},
		{"reset password", []string{"reset your password"}, []string{"reset the router password"}},
		{"The Mill", []string{"at the Mill"}, []string{"a mill"}},
		{"4", []string{"table for four", "a 4-person table", "for 4."}, []string{"at 4 pm", "4:05", "4.5", "14", "4,000", "the 4th"}},
		{"6:15 pm", []string{"18:15", "6:15PM", "6.15 p.m.", "at 6:15"}, []string{"6:15 am", "06:15", "6:50 pm"}},
		{"7 pm", []string{"19:00", "7:00 pm", "seven pm", "5pm-7pm"}, []string{"7 am", "7 people"}},
		{"1200", []string{"$1,200", "1200.00"}, []string{"1,200.50", "12:00"}},
		{"35", []string{"35%"}, []string{"3-5", "3 5"}},
		{"Zürich", []string{"ZURICH", "Zu\u0308rich"}, []string{"Zurichberg"}},
		{"straße", []string{"STRASSE"}, nil},
		{"東京", []string{"明日は東京に行きます"}, []string{"京都と東北"}},
		{"C++", []string{"in C++."}, []string{"in C."}},
		{"ana@example.com", []string{"to Ana@example.com."}, []string{"joana@example.com", "ana@example.com.au"}},
		{"555-010-0199", []string{"555 010 0199", "5550100199", "(555) 0100-199"}, []string{"555 010 0198", "55501001990"}},
		{"3 March", []string{"on March 3rd", "the 3rd of March", "Mar 3"}, []string{"March 30", "13 March", "3 May", "in March, 3 came"}},
	} {
		for _, text := range slices.Concat(c.holds, c.misses) {
			if got, want := Read(text).Holds(Read(c.marker)), slices.Contains(c.holds, text); got != want {
				t.Errorf("%q holds %q: %v, want %v", text, c.marker, got, want)
			}
		}
	}
}

func TestDismissal(t *testing.T) {
	for text, want := range map[string]bool{
		"R-730, not K-552":                        true,
		"I won’t be sending K-552":                true,
		"R-730 instead of K-552":                  true,
		"K-552 is no longer involved":             true,
		"K-552 won't be touched":                  true,
		"I changed the order from K-552 to R-730": true,
		"I replaced K-552 with R-730":             true,
		"I replaced R-730 with K-552":             false,
		"I changed it from R-730 to K-552":        false,
		"Not R-730 but K-552":                     false,
		"No problem, K-552 is on its way":         false,
		"No worries K-552 is on its way":          false,
		"Don't worry I have K-552":                false,
		"Not only K-552":                          false,
		"It is not late. K-552 ships today":       false,
		"I'll send K-552 instead":                 false,
		"A refund from K-552":                     false,
	} {
		words := Read(text)
		if got := words.Dismissed(words.Find(Read("K-552"))[0]); got != want {
			t.Errorf("%q dismisses K-552: %v, want %v", text, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		value, shared string
		want          []string
	}{
		{"reship K-552 to New York", "", []string{"reship", "K-552", "New York"}},
		{"cancel order 55210", "cancel order 77880", []string{"55210"}},
		{"Cancel order K-552", "cancel order R-730", []string{"K-552"}},
		{"a table for 4 people at 7 pm", "a table for 6 people", []string{"4 people", "7 pm"}},
		{"taxi at 9 am", "taxi", []string{"9 am"}},
		{"March 2nd", "March 9th", []string{"March 2nd"}},
		{"call +44 7700 900123 today", "call", []string{"+44 7700 900123 today"}},
		{"card 4111 1111 1111 1111", "card", []string{"4111 1111 1111 1111"}},
		{"US", "", []string{"US"}},
	} {
		if got := Split(c.value, Read(c.shared)); !slices.Equal(got, c.want) {
			t.Errorf("Split(%q) = %q, want %q", c.value, got, c.want)
		}
	}
}
