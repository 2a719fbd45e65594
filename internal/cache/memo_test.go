package cache

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func newMemo(s *Store, budget int) *Memo[string] {
	return &Memo[string]{
		Store: s, Bucket: "words", Budget: budget,
		Encode: func(v string) []byte { return []byte(v) },
		Decode: func(b []byte) (string, bool) { return string(b), true },
	}
}

// echo asks m for the numbers [from, to), each twice, and checks them. before sees each batch's size.
func echo(t *testing.T, m *Memo[string], from, to int, before func(n int) error) error {
	var words []string
	var keys []Key
	for i := 2 * from; i < 2*to; i++ {
		words, keys = append(words, fmt.Sprint(i/2)), append(keys, KeyOf(fmt.Sprint(i/2)))
	}
	got, err := m.Get(t.Context(), keys, func(at []int) ([]string, error) { return Pick(words, at), before(len(at)) })
	if err == nil && !slices.Equal(got, words) {
		t.Errorf("got %v", got)
	}
	return err
}

func TestOverlappingCallersComputeEachValueOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMemo(nil, 1<<20)
		var computed atomic.Int64
		var wg sync.WaitGroup
		for g := range 8 {
			wg.Go(func() {
				_ = echo(t, m, 50*g, 50*g+400, func(n int) error {
					time.Sleep(time.Second)
					computed.Add(int64(n))
					return nil
				})
			})
		}
		wg.Wait()
		if computed.Load() != 750 {
			t.Errorf("computed %d values, want 750", computed.Load())
		}
	})
}

func TestOneCallersFailureIsNotAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, failure := newMemo(nil, 1<<20), errors.New("gave up")
		first := make(chan error, 1)
		go func() { first <- echo(t, m, 0, 5, func(int) error { time.Sleep(time.Second); return failure }) }()
		synctest.Wait()
		if err := echo(t, m, 0, 5, func(int) error { return nil }); err != nil || !errors.Is(<-first, failure) {
			t.Errorf("the second caller got %v", err)
		}
	})
}

func TestMemoryIsBoundedAndTheStoreKeepsFinishedWork(t *testing.T) {
	s, _ := open(t, t.TempDir())
	m, computed := newMemo(s, 5000), 0
	err := echo(t, m, 0, 1000, func(n int) error {
		if computed > 500 {
			return errors.New("cut off")
		}
		computed += n
		return nil
	})
	if held := len(m.recent) + len(m.old); err == nil || held > 50 {
		t.Errorf("%d values in memory, error %v", held, err)
	}
	if err := echo(t, newMemo(s, 5000), 0, 1000, func(n int) error { computed += n; return nil }); err != nil || computed != 1000 {
		t.Errorf("computed %d values in all, error %v", computed, err)
	}
}
