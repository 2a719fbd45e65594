package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// ErrOffline reports that a file is not in the cache and the hub cannot be asked for it.
var ErrOffline = errors.New("not downloaded yet")

var (
	hubName = regexp.MustCompile(`^(\w[\w.-]*(?:/\w[\w.-]*)?)(?:@(\w[\w.-]*))?$`)
	hexID   = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)
)

// Repo is the files of one model: a folder, or a Hugging Face repository kept in the same cache
// as Hugging Face's own clients use. It is for one goroutine at a time.
type Repo struct {
	name     string
	folder   string // set for a folder; the rest is set for a repository
	revision string
	commit   string // empty until known
	cache    string
	hub      hubClient
	progress io.Writer
}

// OpenRepo finds a model by the path of a folder, or by a name such as "owner/model" with an
// optional "@revision". It makes no request.
func OpenRepo(name string, progress io.Writer) (*Repo, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return &Repo{name: name, folder: name}, nil
	} else if err == nil {
		return nil, errors.New("that is a file: give the folder that holds config.json and model.safetensors")
	}
	parts := hubName.FindStringSubmatch(name)
	if parts == nil {
		return nil, errors.New("there is no such folder, and that is not a Hugging Face name such as owner/model")
	}
	r := &Repo{name: parts[1], revision: cmp.Or(parts[2], "main"), progress: progress, hub: newHubClient(hubHome()), cache: HubCache()}
	ref, _ := os.ReadFile(r.path("refs", r.revision))
	for _, id := range []string{r.revision, strings.TrimSpace(string(ref))} {
		if hexID.MatchString(id) {
			r.commit = id
		}
	}
	return r, nil
}

func hubHome() string {
	if home := os.Getenv("HF_HOME"); home != "" {
		return home
	}
	user, err := os.UserHomeDir()
	if err != nil {
		user = os.TempDir()
	}
	return filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(user, ".cache")), "huggingface")
}

// HubCache returns the folder in which Hugging Face's clients keep models. It need not exist.
func HubCache() string {
	return cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"), filepath.Join(hubHome(), "hub"))
}

const modelPrefix = "models--"

func (r *Repo) key() string { return modelPrefix + strings.ReplaceAll(r.name, "/", "--") }

func (r *Repo) path(parts ...string) string {
	return filepath.Join(slices.Concat([]string{r.cache, r.key()}, parts)...)
}

// Cached returns the path of a file if that is on this machine.
func (r *Repo) Cached(file string) (string, bool) {
	path := filepath.Join(r.folder, file)
	if r.folder == "" {
		path = r.path("snapshots", r.commit, file)
	}
	_, err := os.Stat(path)
	return path, err == nil
}

// File returns the path of a file, fetching it first if need be. All files come from one commit.
// The error is [fs.ErrNotExist] if the model has no such file, which is remembered too.
func (r *Repo) File(ctx context.Context, file string) (string, error) {
	if !filepath.IsLocal(file) {
		return "", fmt.Errorf("%s is outside the model's folder", file)
	}
	if path, ok := r.Cached(file); ok {
		return path, nil
	}
	absent := fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	if r.folder != "" {
		return "", absent
	}
	if _, err := os.Stat(r.path(".no_exist", r.commit, file)); err == nil {
		return "", absent
	}
	remote, err := r.hub.describe(ctx, r.name, cmp.Or(r.commit, r.revision), file, r.progress)
	if status, ok := errors.AsType[*StatusError](err); ok && !errors.Is(err, ErrOffline) {
		if status.Code == http.StatusNotFound && r.commit != "" {
			_ = writeAtomic(r.path(".no_exist", r.commit, file), "") // Without it we merely ask again.
			return "", absent
		}
		return "", fmt.Errorf("no such folder, and asked for %s at %s, %w: check the name, and set HF_TOKEN if the model is private or gated", file, r.hub.endpoint, err)
	}
	if err != nil {
		return "", err
	}
	if r.commit == "" {
		r.commit = remote.commit
		if err := writeAtomic(r.path("refs", r.revision), r.commit); err != nil {
			return "", fmt.Errorf("%w: set HF_HOME to a folder you can write to", err)
		}
	}
	return r.fetch(ctx, file, remote.etag)
}

// fetch stores a file as a blob named by its hash, and links the snapshot to it.
func (r *Repo) fetch(ctx context.Context, file, etag string) (string, error) {
	// Hugging Face's Python client takes this lock before it writes the same blob.
	lock := flock.New(filepath.Join(r.cache, ".locks", r.key(), etag+".lock"))
	link, blob := r.path("snapshots", r.commit, file), r.path("blobs", etag)
	for _, path := range []string{lock.Path(), link} {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", fmt.Errorf("%w: set HF_HOME to a folder you can write to", err)
		}
	}
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return "", err
	}
	defer func() { _ = lock.Close() }()
	if _, ok := r.Cached(file); ok {
		return link, nil
	}
	r.sign(blob, link)

	// Large files are named by their SHA-256, and small ones by git's hash.
	spec := Spec{URL: r.hub.url(r.name, r.commit, file), Dest: blob, Header: r.hub.header, Stall: r.hub.stall}
	if len(etag) == 64 {
		spec.SHA256, spec.Progress, spec.Label = etag, r.progress, r.name
	}
	if err := File(ctx, spec); err != nil {
		if ctx.Err() == nil && temporary(err) && !errors.Is(err, ErrChecksum) {
			err = fmt.Errorf("%w: %w; run again to resume", ErrOffline, err)
		}
		return "", err
	}
	if spec.SHA256 == "" {
		if err := verifyGitBlob(blob, etag); err != nil {
			_ = os.Remove(blob)
			return "", fmt.Errorf("%s: %w", spec.URL, err)
		}
	}
	target, err := filepath.Rel(filepath.Dir(link), blob)
	if err != nil {
		return "", err
	}
	_ = os.Remove(link) // It may dangle.
	if os.Symlink(target, link) != nil {
		return link, os.Rename(blob, link) // Windows allows few users to make links.
	}
	return link, nil
}

func writeAtomic(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(f.Name()) }()
	_, err = f.WriteString(content)
	if err := errors.Join(err, f.Chmod(0o644), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
