package cli

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := readManual(t)
	listed := map[string]bool{"README.md": true}
	for name, p := range pages {
		for _, link := range p.links {
			u, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if err != nil || u.IsAbs() {
				continue
			}
			target := name
			if u.Path != "" {
				target = path.Join(path.Dir(name), u.Path)
			}
			if _, err := os.Stat(filepath.Join(checkout, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, link)
			} else if to, isPage := pages[target]; isPage && u.Fragment != "" && !to.anchors[u.Fragment] {
				t.Errorf("%s links to %s, and that page has no such heading", name, link)
			}
			listed[target] = listed[target] || name == "README.md"
		}
	}
	for name := range pages {
		if !listed[name] {
			t.Errorf("the README does not link to %s", name)
		}
	}
}
