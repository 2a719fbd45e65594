//go:build integration

package cli

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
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
	// dir holds the page.
	dir string
}

// openPage runs a command line and opens the page that it leaves in its run folder.
func openPage(t testing.TB, args ...string) *tab {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	dir := t.TempDir()
	var errs strings.Builder
	if execute(t.Context(), append(args, "--out", dir), nil, new(strings.Builder), &errs) != exitDone {
		t.Fatal(errs.String())
	}
	return openFile(t, filepath.Join(dir, pageFile))
}

func openFile(t testing.TB, path string) *tab {
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()

	var mu sync.Mutex
	var complaints []string
	listen := func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if e.Request.URL == address || strings.HasPrefix(e.Request.URL, "data:") || strings.HasPrefix(e.Request.URL, "blob:") {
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
	page := &tab{t, ctx, address, filepath.Dir(path)}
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

const found = `document.getElementById("found").textContent`

// until waits for an expression to hold a text.
func (p *tab) until(expression, want string) {
	p.Helper()
	for range 300 {
		if got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")")); err == nil && strings.Contains(got, want) {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	p.Fatalf("%s is %q, want %q", expression, p.text(expression), want)
}

func (p *tab) focus(selector string) {
	p.text(fmt.Sprintf("document.querySelector(%q).focus()", selector))
}

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p *tab) look(width int64, scheme string) {
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, media); err != nil {
		p.Fatal(err)
	}
	p.do(chromedp.EmulateViewport(width, 844))
}

// saved returns the name and content of the file that the browser downloads during an action.
func (p *tab) saved(action func()) (name, path string) {
	p.Helper()
	dir := p.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir}
	if _, err := chromedp.Call(p.ctx, browser.SetDownloadBehavior, allow); err != nil {
		p.Fatal(err)
	}
	action()
	for range 300 {
		if files, _ := filepath.Glob(filepath.Join(dir, "*.[js][sv][og]*")); len(files) == 1 && !strings.HasSuffix(files[0], "crdownload") {
			return filepath.Base(files[0]), files[0]
		}
		time.Sleep(100 * time.Millisecond)
	}
	p.Fatal("nothing was saved")
	return "", ""
}

// screenshot saves the screen, when MEMEVAL_TEST_SCREENSHOTS names a folder.
func (p *tab) screenshot(name string) {
	if dir := os.Getenv("MEMEVAL_TEST_SCREENSHOTS"); dir != "" {
		image, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name+".png"), image, 0o600)
		}
		if err != nil {
			p.Error(err)
		}
	}
}

func TestThePageOfAFullSweep(t *testing.T) {
	page := locomoSweep(t)
	page.want(found, "1,986 answers")
	page.want(`[...document.querySelectorAll("figure:has(svg)")].map(f => f.dataset.name)`, "quality_tokens,heat_map_1")
	page.want(`[...document.querySelectorAll("figure:first-child text")].filter(t => /^k=\d+$/.test(t.textContent)).length`, "9")

	name, path := page.saved(func() { page.click(`figure[data-name="heat_map_1"] button`) })
	chart, _ := os.ReadFile(path)
	if name != "locomo10_retrieval_only-heat_map_recall_rag.svg" || xml.Unmarshal(chart, new(any)) != nil {
		t.Errorf("saved %s: %.300s", name, chart)
	}
	wantAll(t, string(chart), `fill="#fff"`, "Recall of rag by granularity and k", ">session <")

	// Typing in a closed list picks the entry that starts so.
	page.focus("#by-system")
	page.do(chromedp.KeyEvent("a"))
	page.want(found, "17,874 answers")
	page.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("t"))
	page.want(found, "321 answers")
	page.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("n"))
	if n, err := strconv.Atoi(strings.Fields(page.text(found))[0]); err != nil || n == 0 || n >= 321 {
		t.Errorf("filtering by stage leaves %q", page.text(found))
	}
	page.want(`[...document.querySelectorAll("summary")].every(s => /temporal reasoning.*not retrieved/.test(s.textContent))`, "true")
	page.openFirst()
	page.want(`document.querySelector(".answer .turn.evidence p").textContent.length > 10`, "true")
	page.want(`document.querySelector(".context-part .session header").textContent`, "rank 1")

	for _, width := range []int64{1200, 390} {
		for scheme, paper := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(20, 23, 28)"} {
			page.look(width, scheme)
			page.want(`getComputedStyle(document.body).backgroundColor`, paper)
			page.want(`getComputedStyle(document.querySelector("svg text")).fill === getComputedStyle(document.body).color`, "true")
			page.want(`document.documentElement.scrollWidth <= innerWidth`, "true")
			page.until(`[...document.querySelectorAll(".scroll")].every(t => t.previousSibling.hidden === t.scrollWidth <= t.clientWidth + 1)`, "true")
			page.text(`scrollTo(0, 0)`)
			page.screenshot(fmt.Sprintf("sweep-%d-%s", width, scheme))
		}
	}
	page.want(`document.querySelector(".more-columns:not([hidden])").textContent`, "more columns →")
}

func TestMarkupInADatasetStaysTextInThePage(t *testing.T) {
	const markup = `</script><script>console.log("ran")</script><b id="bold">hive</b>`
	suite, _ := json.Marshal(map[string]any{"users": []any{map[string]any{
		"id":        "__proto__",
		"sessions":  []any{map[string]any{"id": "s1", "date": "2025-03-02", "turns": []any{map[string]any{"role": "user", "content": markup + " \x1b[2J \u202e"}}}},
		"questions": []any{map[string]any{"capability": "information_extraction", "query": markup, "ground_truth": markup, "source_sessions": []string{"s1"}}},
	}}})
	path := filepath.Join(t.TempDir(), "suite.json")
	if err := os.WriteFile(path, suite, 0o600); err != nil {
		t.Fatal(err)
	}
	page := openPage(t, "run", path, "--system", "rag", "--retriever", "bm25", "--tag", "note="+markup)
	page.want(`document.getElementById("provenance").textContent`, markup)
	page.openFirst()
	for _, place := range []string{"summary", ".answer dd", ".answer .turn p"} {
		page.want(fmt.Sprintf("document.querySelector(%q).textContent", place), markup)
	}
	page.want(`document.querySelector(".answer .turn p").textContent`, `\x1b[2J \u202e`)
	for _, filter := range []string{"system", "versus", "slice", "outcome", "metric", "text", "open", "of", "age"} {
		page.text(fmt.Sprintf(`location.hash = "questions?%s=" + encodeURIComponent(%q)`, filter, markup))
		page.until(`location.hash`, filter)
		page.want(`document.getElementById("bold")`, "null")
	}
	page.text(fmt.Sprintf(`location.hash = "questions?system=" + encodeURIComponent(%q)`, markup))
	page.until(`document.getElementById("by-system").selectedOptions[0].text`, markup+" (not in this page)")
	page.want(found, "0 answers")
}

// BenchmarkOpenPage is the time from asking for the page until its questions can be browsed.
func BenchmarkOpenPage(b *testing.B) {
	page := locomoSweep(b)
	for b.Loop() {
		page.do(chromedp.Navigate(page.url), chromedp.WaitVisible(chromedp.CSS("#answers summary")))
	}
}
