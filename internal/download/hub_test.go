package download

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	commit    = "0123456789abcdef0123456789abcdef01234567"
	helloHash = "ce013625030ba8dba906f756967f9e9ca394464a" // git's, of "hello\n"
)

// startHub serves the private model me/tiny as Hugging Face does, with the weights stored elsewhere.
func startHub(t *testing.T) (*httptest.Server, *atomic.Int32) {
	storage, _ := serve(t, whole)
	var calls atomic.Int32
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		w.Header().Set("X-Repo-Commit", commit)
		w.Header().Set("Etag", `W/"`+helloHash+`"`)
		switch file := path.Base(r.URL.Path); {
		case !strings.HasPrefix(r.URL.Path, "/me/tiny/resolve/") || r.Header.Get("Authorization") != "Bearer test-token":
			w.WriteHeader(http.StatusUnauthorized)
		case file == "config.json":
			fmt.Fprintln(w, "hello")
		case file == "altered.json":
			fmt.Fprintln(w, "goodbye")
		case file == "model.safetensors":
			w.Header().Set("X-Linked-Etag", fmt.Sprintf(`"%x"`, sha256.Sum256(payload)))
			http.Redirect(w, r, storage.URL, http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(hub.Close)
	for name, value := range map[string]string{
		"HF_ENDPOINT": hub.URL + "/", "HF_HOME": t.TempDir(), "HF_TOKEN": "test-token",
		"HF_HUB_CACHE": "", "HUGGINGFACE_HUB_CACHE": "", "HF_HUB_OFFLINE": "",
	} {
		t.Setenv(name, value)
	}
	return hub, &calls
}

func hubFile(t *testing.T, name, file string) (string, error) {
	r, err := OpenRepo(name, nil)
	if err != nil {
		return "", err
	}
	return r.File(t.Context(), file)
}

func TestHubFilesLandInItsCacheOnce(t *testing.T) {
	_, calls := startHub(t)
	root := filepath.Join(os.Getenv("HF_HOME"), "hub", "models--me--tiny")
	for i, name := range []string{"me/tiny", "me/tiny", "me/tiny@" + commit} {
		calls.Store(0)
		for file, want := range map[string]string{"config.json": "hello\n", "model.safetensors": string(payload)} {
			got, err := hubFile(t, name, file)
			if content, _ := os.ReadFile(got); string(content) != want || got != filepath.Join(root, "snapshots", commit, file) {
				t.Errorf("%s: got %s, %v", file, got, err)
			}
		}
		if _, err := hubFile(t, name, "sub/absent.json"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v for an absent file", err)
		}
		if i > 0 && calls.Load() > 0 {
			t.Errorf("%s: %d requests for cached files", name, calls.Load())
		}
	}
	if ref, _ := os.ReadFile(filepath.Join(root, "refs", "main")); string(ref) != commit {
		t.Errorf("refs/main holds %q", ref)
	}
}

func TestHubRefusals(t *testing.T) {
	startHub(t)
	for want, c := range map[string][2]string{
		"check the name":     {"me/typo", "config.json"},
		"checksum mismatch":  {"me/tiny", "altered.json"},
		"outside":            {"me/tiny", "../config.json"},
		"no such folder":     {"./models/missing", "config.json"},
		"that is a file":     {"hub.go", "config.json"},
		"file does not exis": {t.TempDir(), "config.json"},
	} {
		if _, err := hubFile(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrOffline) {
			t.Errorf("%v: got %v, want %q", c, err, want)
		}
	}
}

func TestOffline(t *testing.T) {
	hub, calls := startHub(t)
	t.Setenv("HF_HUB_OFFLINE", "True")
	if _, err := hubFile(t, "me/tiny", "config.json"); !errors.Is(err, ErrOffline) || calls.Load() > 0 {
		t.Errorf("by choice: got %v after %d requests", err, calls.Load())
	}
	t.Setenv("HF_HUB_OFFLINE", "0")
	hub.Close()
	if _, err := hubFile(t, "me/tiny", "config.json"); !errors.Is(err, ErrOffline) {
		t.Errorf("with the hub down: got %v", err)
	}
}
