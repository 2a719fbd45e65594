//go:build integration

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tab is a page in Chromium. Its test fails if the page logs anything or asks for anything.
type tab struct {
	testing.TB
	ctx context.Context
	url string
}

// openPage runs a command line and opens the page that it leaves in its run folder.
func openPage(t testing.TB, args ...string) *tab {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	dir := t.TempDir()
	var errs strings.Builder
	if execute(t.Context(), append(args, "--out", dir), nil, new(strings.Builder), &errs) != exitDone {
		t.Fatal(errs.String())
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(dir, pageFile))}).String()

	var mu sync.Mutex
	var complaints []string
	listen := func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if e.Request.URL == address || strings.HasPrefix(e.Request.URL, "data:") {
				return
			}
		case *runtime.EventExceptionThrown, *runtime.EventConsoleAPICalled, *cdplog.EventEntryAdded:
		default:
			return
		}
		text, _ := json.Marshal(event)
		mu.Lock()
		defer mu.Unlock()
		complaints = append(complaints, string(text))
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	// CI runs as root, where Chromium does not start with its sandbox.
	ctx, quit := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.StartTimeout(2*time.Minute))...)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(listen))
	t.Cleanup(func() {
		closeTab()
		quit()
		stop()
	})
	page := &tab{t, ctx, address}
	page.do(chromedp.EmulateViewport(1200, 900), chromedp.Navigate(address))
	// A deliberate line proves that the listener hears the console.
	page.text(`console.log("probe")`)
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		if len(complaints) != 1 || !strings.Contains(complaints[0], "probe") {
			t.Errorf("want only the probe in the console, and no request: %q", complaints)
		}
	})
	return page
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatalf("Chromium, which must be installed: %v", err)
	}
}

// text returns the value of a JavaScript expression as a string.
func (p *tab) text(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) want(expression, want string) {
	p.Helper()
	if got := p.text(expression); !strings.Contains(got, want) {
		p.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// openFirst opens the first question by keyboard, from the search box.
func (p *tab) openFirst() {
	p.text(`document.getElementById("by-text").focus()`)
	p.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter), chromedp.WaitVisible(chromedp.CSS(".answer")))
}

func locomoSweep(t testing.TB) *tab {
	data := os.Getenv("MEMEVAL_TEST_DATA")
	if data == "" {
		t.Fatal("set MEMEVAL_TEST_DATA to the folder of public datasets")
	}
	return openPage(t, "sweep", filepath.Join(data, "locomo", "locomo10.json"), "--system", "rag", "--retriever", "bm25", "--retrieval-only")
}

// TestThePageOfAFullSweep also saves screenshots, when MEMEVAL_TEST_SCREENSHOTS names a folder.
func TestThePageOfAFullSweep(t *testing.T) {
	page := locomoSweep(t)
	const found = `document.getElementById("found").textContent`
	page.want(found, "1,986 answers")
	page.want(`[...document.querySelectorAll("figure:has(svg)")].map(f => f.dataset.name)`, "quality_tokens,heat_map_1")

	page.text(`HTMLAnchorElement.prototype.click = function () { window.saved = this }, document.querySelector("figure button").click()`)
	page.want(`saved.download`, "quality_tokens.svg")
	page.want(`new DOMParser().parseFromString(decodeURIComponent(saved.href.split(",")[1]), "image/svg+xml").documentElement.localName`, "svg")

	// Typing in a closed list picks the entry that starts so.
	page.text(`document.getElementById("by-system").focus()`)
	page.do(chromedp.KeyEvent("a"))
	page.want(found, "17,874 answers")
	page.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("t"))
	page.want(found, "321 answers")
	page.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("n"))
	if n, err := strconv.Atoi(strings.Fields(page.text(found))[0]); err != nil || n == 0 || n >= 321 {
		t.Errorf("filtering by stage leaves %q", page.text(found))
	}
	page.want(`[...document.querySelectorAll("summary")].every(s => /temporal reasoning.*turn k=10.*not retrieved/.test(s.textContent))`, "true")
	page.openFirst()
	page.want(`document.querySelector(".answer dl").textContent`, "Gold")
	page.want(`document.querySelector(".answer .turn.evidence p").textContent.length > 10`, "true")
	page.want(`document.querySelector(".answer .sides > :last-child .turn.retrieved").textContent`, "retrieved at rank 1")

	for _, width := range []int64{1200, 390} {
		for scheme, paper := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(20, 23, 28)"} {
			media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
			if _, err := chromedp.Call(page.ctx, emulation.SetEmulatedMedia, media); err != nil {
				t.Fatal(err)
			}
			page.do(chromedp.EmulateViewport(width, 900))
			page.want(`getComputedStyle(document.body).backgroundColor`, paper)
			page.want(`getComputedStyle(document.querySelector("svg text")).fill === getComputedStyle(document.body).color`, "true")
			page.want(`document.documentElement.scrollWidth <= innerWidth`, "true")
			if dir := os.Getenv("MEMEVAL_TEST_SCREENSHOTS"); dir != "" {
				image, err := chromedp.Run(page.ctx, chromedp.FullScreenshot(100))
				if err == nil {
					err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d-%s.png", width, scheme)), image, 0o600)
				}
				if err != nil {
					t.Error(err)
				}
			}
		}
	}
}

func TestMarkupInADatasetStaysTextInThePage(t *testing.T) {
	const markup = `</script><script>console.log("ran")</script><b id="bold">hive</b>`
	suite, _ := json.Marshal(map[string]any{"users": []any{map[string]any{
		"id":        "__proto__",
		"sessions":  []any{map[string]any{"id": "s1", "date": "2025-03-02", "turns": []any{map[string]any{"role": "user", "content": markup}}}},
		"questions": []any{map[string]any{"capability": "information_extraction", "query": markup, "ground_truth": markup, "source_sessions": []string{"s1"}}},
	}}})
	path := filepath.Join(t.TempDir(), "suite.json")
	if err := os.WriteFile(path, suite, 0o600); err != nil {
		t.Fatal(err)
	}
	page := openPage(t, "run", path, "--system", "rag", "--retriever", "bm25")
	page.openFirst()
	for _, place := range []string{"summary", ".answer dd", ".answer .turn p"} {
		page.want(fmt.Sprintf("document.querySelector(%q).textContent", place), markup)
	}
	page.want(`document.getElementById("bold")`, "null")
}

// BenchmarkOpenPage is the time from asking for the page until its questions can be browsed.
func BenchmarkOpenPage(b *testing.B) {
	page := locomoSweep(b)
	for b.Loop() {
		page.do(chromedp.Navigate(page.url), chromedp.WaitVisible(chromedp.CSS("#answers summary")))
	}
}
