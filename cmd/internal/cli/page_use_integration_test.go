//go:build integration

package cli

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/memeval/memeval/reports"
)

const (
	controls = `[...document.getElementById("filters").elements].map(e => e.value).join("|")`
	opened   = `document.querySelector("#answers details[open]")?.dataset.place`
)

// TestUsingThePage works one page by mouse on a desk, and by keyboard on a dark phone.
func TestUsingThePage(t *testing.T) {
	page := openPage(t, "run", "--system", "rag", "--system", "full", "--retriever", "bm25", "--reader", "rules", "--judge", "rules")
	for _, way := range []struct {
		name, scheme string
		width        int64
		press        func(selector string)
	}{
		{"mouse", "light", 1200, page.click},
		{"keyboard", "dark", 390, func(selector string) { page.focus(selector); page.do(chromedp.KeyEvent(kb.Enter)) }},
	} {
		page.look(way.width, way.scheme)
		page.do(chromedp.Navigate("about:blank"), chromedp.Navigate(page.url))
		page.want(`document.querySelector(".lead").getBoundingClientRect().bottom < innerHeight`, "true")
		page.screenshot("run-" + way.name)
		compareAndGoBack(page, way.press, way.name)
		disagree(t, page, way.press, way.name)
		page.want(`document.documentElement.scrollWidth <= innerWidth`, "true")
	}
	everyCountLeadsToItsQuestions(t, page)
	searchAndContext(page)
}

func compareAndGoBack(page *tab, press func(string), name string) {
	press(".lead a")
	page.until(found, "is better on")
	comparing, differing := page.text(controls), page.text(found)
	page.want(`[...document.querySelectorAll("#answers summary")].every(s => s.textContent.split("✓ right").length === 2)`, "true")

	page.focus("#by-outcome")
	page.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowDown))
	page.want(controls, "|worse|")
	page.want(`[...document.querySelectorAll("#answers .results")].every(r => /✓/.test(r.lastChild.textContent))`, "true")
	press("#answers summary")
	page.until(`[".reply-part", ".evidence-part", ".context-part"].map(part => document.querySelectorAll("details[open] " + part).length)`, "2,1,2")
	narrowed, listed, question := page.text(controls), page.text(found), page.text(opened)

	page.do(chromedp.Reload())
	page.until(opened, question)
	page.want(controls, narrowed)
	page.want(found, listed)
	page.until(`Math.abs(document.querySelector("details[open]").getBoundingClientRect().top) < innerHeight`, "true")
	page.screenshot("compare-" + name)

	page.text(`history.back()`)
	page.until(opened, "undefined")
	page.want(controls, narrowed)
	page.text(`history.go(-2)`)
	page.until(controls, comparing)
	page.want(found, differing)

	press(`nav a[href="#differences"]`)
	page.until(`Math.abs(document.getElementById("differences").getBoundingClientRect().top) < 50`, "true")
	page.text(`history.back()`)
	page.until(controls, comparing)
}

// disagree marks an answer right, and requires that the saved file gives the total that the page promised.
func disagree(t *testing.T, page *tab, press func(string), name string) {
	page.text(`localStorage.clear(), location.hash = "questions?system=rag&slice=information_extraction&outcome=wrong"`)
	page.do(chromedp.Reload())
	page.until(controls, "rag||information_extraction|wrong")
	press("#answers summary")
	press("details[open] .disagree button")
	page.until(`document.querySelector(".disagree button").ariaPressed`, "true")
	page.do(chromedp.Reload())
	page.until(`document.querySelector(".disagree button")?.ariaPressed`, "true")
	page.screenshot("verdict-" + name)
	totals := regexp.MustCompile(`rag: accuracy (\S+) → ([\d.]+)`).FindStringSubmatch(page.text(`document.getElementById("totals").textContent`))
	if totals == nil || totals[1] >= totals[2] {
		t.Fatalf("the totals are %q", totals)
	}
	file, path := page.saved(func() { press("#save-verdicts") })
	if file != "verdicts.jsonl" {
		t.Errorf("saved as %s", file)
	}
	var scored struct{ Rows []reports.Row }
	_, out, errs := memeval(t, "score", page.dir, "--judge", "rules", "--verdicts", path, "--format", "json")
	if err := json.Unmarshal([]byte(out), &scored); err != nil {
		t.Fatal(errs)
	}
	if !slices.ContainsFunc(scored.Rows, func(r reports.Row) bool {
		return r.System+r.Slice+r.Metric == "ragallaccuracy" && fmt.Sprintf("%.3f", *r.Value) == totals[2]
	}) {
		t.Errorf("the page promised an accuracy of %s, and no row has it", totals[2])
	}
	says(t, exitDone, "score", page.dir, "--judge", "rules")
	page.text(`localStorage.clear()`)
}

func searchAndContext(page *tab) {
	page.text(`location.hash = "questions?system=full"`)
	page.until(controls, "full|||||")
	page.focus("#by-text")
	page.do(chromedp.KeyEvent("suggest DMITRI book"))
	page.want(found, "1 answer.")
	page.openFirst()
	page.want(`document.querySelector(".context-part mark").textContent === document.querySelector(".reply-part dd").textContent`, "true")
	page.click(".context-part > button")
	page.want(`document.querySelectorAll(".context-part .session").length + " " + (document.querySelectorAll(".context-part .turn").length > 100)`, "21 true")
	page.text(`history.go(-2)`)
	page.until(controls+`+ "."`, "full|||||.")

	var counts []string
	for _, search := range []string{"dmitri's", "dmitri’s"} {
		page.text(fmt.Sprintf(`location.hash = "questions?system=full&text=%s"`, search))
		page.until(controls, search)
		counts = append(counts, page.text(found))
	}
	if counts[0] != counts[1] || strings.HasPrefix(counts[0], "0") {
		page.Errorf("the two apostrophes find %q", counts)
	}
}

func everyCountLeadsToItsQuestions(t *testing.T, page *tab) {
	page.look(1200, "light")
	const counts = `document.querySelectorAll("#why-answers-fail td a")`
	links := strings.Fields(page.text(`[...` + counts + `].map(a => a.textContent + "," + a.hash).join(" ")`))
	if len(links) < 4 {
		t.Errorf("the table of stages has the links %q", links)
	}
	for _, link := range links {
		n, place, _ := strings.Cut(link, ",")
		page.text(fmt.Sprintf(`location.hash = %q`, place))
		page.until(`" " + `+found, " "+n+" answer")
	}
	page.click("#capabilities td a")
	page.until(found, "42 answers")
}
