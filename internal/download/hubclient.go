package download

import (
	"cmp"
	"context"
	"crypto/sha1"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// hubClient asks a Hugging Face server about files.
type hubClient struct {
	endpoint      string
	header        http.Header
	offline       bool
	lookup, stall time.Duration
}

func newHubClient(home string) hubClient {
	c := hubClient{
		endpoint: strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		header:   http.Header{"User-Agent": {"memeval"}, "Accept-Encoding": {"identity"}},
		offline:  slices.Contains([]string{"1", "on", "yes", "true"}, strings.ToLower(os.Getenv("HF_HUB_OFFLINE"))),
		lookup:   seconds("HF_HUB_ETAG_TIMEOUT", 10),
		stall:    seconds("HF_HUB_DOWNLOAD_TIMEOUT", 60),
	}
	token := os.Getenv("HF_TOKEN")
	if token == "" {
		saved, _ := os.ReadFile(cmp.Or(os.Getenv("HF_TOKEN_PATH"), filepath.Join(home, "token")))
		token = string(saved)
	}
	if token = strings.TrimSpace(token); token != "" {
		c.header.Set("Authorization", "Bearer "+token)
	}
	return c
}

func seconds(variable string, fallback int) time.Duration {
	n, err := strconv.Atoi(os.Getenv(variable))
	if err != nil || n <= 0 {
		n = fallback
	}
	return time.Duration(min(n, 3600)) * time.Second
}

func (c hubClient) url(repo, revision, file string) string {
	return c.endpoint + "/" + repo + "/resolve/" + revision + "/" + filepath.ToSlash(file)
}

type remoteFile struct{ commit, etag string }

// describe returns the commit and hash of a file. Its error is ErrOffline, the context's, or a
// *StatusError for a definite refusal.
func (c hubClient) describe(ctx context.Context, repo, revision, file string, progress io.Writer) (remoteFile, error) {
	if c.offline {
		return remoteFile{}, fmt.Errorf("%w, and HF_HUB_OFFLINE is set: unset it for one run, or give a folder that holds the model", ErrOffline)
	}
	remote, err := c.head(ctx, c.url(repo, revision, file))
	// A busy server is worth a second try, but someone with no network should not be kept waiting.
	for try := 1; try < attempts && busy(err) && pause(ctx, try, err, progress) == nil; try++ {
		remote, err = c.head(ctx, c.url(repo, revision, file))
	}
	switch {
	case ctx.Err() != nil:
		return remote, ctx.Err()
	case err != nil && temporary(err):
		return remote, fmt.Errorf("%w, and %s cannot be reached (%w): connect for one run, or give a folder that holds the model", ErrOffline, c.endpoint, err)
	}
	return remote, err
}

func (c hubClient) head(ctx context.Context, url string) (remoteFile, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodHead, url, nil)
	if err != nil {
		return remoteFile{}, err
	}
	req.Header = c.header.Clone()
	// A renamed repository redirects within the hub. A large file redirects to storage
	// elsewhere, and it is the redirect that describes it.
	client := http.Client{Timeout: c.lookup, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if next.Response.Header.Get("X-Linked-Etag") != "" || len(via) > 5 {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	resp, err := client.Do(req)
	if err != nil {
		return remoteFile{}, err
	}
	_ = resp.Body.Close()
	if resp.StatusCode >= 400 {
		return remoteFile{}, refusal(resp)
	}
	etag := cmp.Or(resp.Header.Get("X-Linked-Etag"), resp.Header.Get("Etag"))
	remote := remoteFile{resp.Header.Get("X-Repo-Commit"), strings.Trim(strings.TrimPrefix(etag, "W/"), `"`)}
	if !hexID.MatchString(remote.commit) || !hexID.MatchString(remote.etag) {
		return remoteFile{}, fmt.Errorf("the answer from %s names no commit and hash, as a Hugging Face server's would", url)
	}
	return remote, nil
}

func verifyGitBlob(path, want string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if got := fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content))); got != want {
		return fmt.Errorf("%w: got git hash %s, want %s", ErrChecksum, got, want)
	}
	return nil
}
