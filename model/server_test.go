package model

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestAKeyGoesOnlyToItsOwnServer(t *testing.T) {
	const shared, other = "http://shared.test/v1", "http://other.test/v1"
	for _, c := range []struct{ sharedURL, ownURL, ownKey, wantURL, wantKey string }{
		{shared, "", "", shared, "shared-key"},
		{shared, "", "own-key", shared, "own-key"},
		{shared, other, "own-key", other, "own-key"},
		{shared, other, "", other, ""},
		{"", other, "", other, ""},
		{shared, "http://shared.test:81/v1", "", "http://shared.test:81/v1", ""},
		{shared, "http://SHARED.test/v1/", "", shared, "shared-key"},
	} {
		t.Setenv("OPENAI_BASE_URL", c.sharedURL)
		t.Setenv("OPENAI_API_KEY", "shared-key\n")
		t.Setenv("MEMEVAL_JUDGE_BASE_URL", c.ownURL)
		t.Setenv("MEMEVAL_JUDGE_API_KEY", c.ownKey)
		if s := ServerFromEnv("judge"); s.Endpoint() != c.wantURL || s.Key != c.wantKey {
			t.Errorf("%+v: got %v with key %q", c, s, s.Key)
		}
		if s := ServerFromEnv("model"); s.Key != "shared-key" {
			t.Errorf("%+v: another role got key %q", c, s.Key)
		}
	}
}

func TestServerCheck(t *testing.T) {
	for _, c := range []struct{ url, key, want string }{
		{"", "", "set OPENAI_API_KEY"},
		{"localhost:8080", "", "OPENAI_BASE_URL is not an http"},
		{testKey, "", "OPENAI_BASE_URL is not an http"},
		{"http://server.test", testKey + "\nmore", "line break"},
	} {
		t.Setenv("OPENAI_BASE_URL", c.url)
		t.Setenv("OPENAI_API_KEY", c.key)
		if err := ServerFromEnv("").Check(); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), testKey) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestSecretsInAnAddressAreSentAndNeverShown(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Refuse(400, "", "you sent hidden-password and hidden-token"))})
	server := Server{BaseURL: strings.Replace(s.URL, "://", "://me:hidden-password@", 1) + "?token=hidden-token"}
	c := NewChat(server, "m")
	_, err := c.Complete(t.Context(), ask("hello"))
	if call := s.Calls()[0]; call.Query != "token=hidden-token" || !strings.HasPrefix(call.Header.Get("Authorization"), "Basic ") {
		t.Errorf("sent %q and %v", call.Query, call.Header)
	}
	server.Key = "hidden-key"
	encoded, _ := json.Marshal(Server{Key: server.Key})
	if shown := fmt.Sprintf("%v %+v %#v %s %s", err, server, server, c.(*remoteChat).Identity(), encoded); strings.Contains(shown, "hidden") {
		t.Error(shown)
	}
}

func TestAzureGetsItsCurrentRouteAndHeader(t *testing.T) {
	server := Server{BaseURL: "https://mine.openai.azure.com/", Key: testKey}
	base, err := server.url()
	if err != nil {
		t.Fatal(err)
	}
	req := httptest.NewRequest("POST", server.Endpoint()+"/embeddings", nil)
	if err := (&exchange{remote: &remote{server: server}, base: base}).prepare(req); err != nil {
		t.Fatal(err)
	}
	if req.URL.String() != "https://mine.openai.azure.com/openai/v1/embeddings" || req.Header.Get("api-key") != testKey {
		t.Errorf("prepared %v with %v", req.URL, req.Header)
	}
}
