package memstore

import (
	"context"
	"slices"
	"sync"

	"github.com/viterin/vek/vek32"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

// eventLog holds the events in the order told. Links are worked out only when they are asked for,
// so that ingestion does not pay to embed every event.
type eventLog struct {
	told []timeline.Event

	mu      sync.Mutex
	vectors map[string][]float32
}

func (l *eventLog) add(f facts.Fact) {
	// A state that comes with a reason ("I'm tired because…") is an effect, and so on the timeline.
	listed := len(l.told) > 0 && l.told[len(l.told)-1].Source == f.Source
	plainState := !f.Event && f.Cause == ""
	if plainState || f.Type == facts.Topic || listed {
		return
	}
	e := timeline.Event{Subject: f.Subject, Description: f.Quote, When: f.When, Dated: !f.When.IsZero(), Said: f.Said, Source: f.Source, Reason: f.Cause}
	if !e.Dated {
		e.When = timeline.On(f.Said)
	}
	l.told = append(l.told, e)
}

func (l *eventLog) ordered() []timeline.Event {
	events := slices.Clone(l.told)
	timeline.Order(events)
	return events
}

// likeness compares texts by the embedder, or with none by the words that they share. Its result is
// for one goroutine.
func (l *eventLog) likeness(ctx context.Context, e model.Embedder) timeline.Likeness {
	known := map[string][]string{}
	termsOf := func(text string) []string {
		if _, ok := known[text]; !ok {
			known[text] = english.Terms(text)
		}
		return known[text]
	}
	return func(text string, others []string) ([]float64, error) {
		scores := make([]float64, len(others))
		if e == nil {
			terms := termsOf(text)
			for i, other := range others {
				theirs := termsOf(other)
				shared := len(slices.DeleteFunc(slices.Clone(terms), func(t string) bool { return !slices.Contains(theirs, t) }))
				scores[i] = min(1, 2*float64(shared)/float64(max(len(terms)+len(theirs), 1)))
			}
			return scores, nil
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		if err := l.embed(ctx, e, append([]string{text}, others...)); err != nil {
			return nil, err
		}
		for i, other := range others {
			scores[i] = float64(vek32.Dot(l.vectors[text], l.vectors[other]))
		}
		return scores, nil
	}
}

// mostVectors bounds the vectors kept besides the events' own, since every question adds some.
const mostVectors = 4096

func (l *eventLog) embed(ctx context.Context, e model.Embedder, texts []string) error {
	if l.vectors == nil || len(l.vectors) > mostVectors+len(l.told) {
		l.vectors = map[string][]float32{}
	}
	if texts = slices.DeleteFunc(texts, func(t string) bool { return l.vectors[t] != nil }); len(texts) == 0 {
		return nil
	}
	vectors, err := e.Embed(ctx, texts)
	for i, v := range vectors {
		l.vectors[texts[i]] = v
	}
	return err
}

// Timeline returns the events in order of date, each linked to its likeliest cause.
func (m *Memory) Timeline(ctx context.Context) ([]timeline.Event, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	events, like := m.events.ordered(), m.events.likeness(ctx, m.opts.Embedder)
	descriptions := make([]string, len(events))
	for i, e := range events {
		descriptions[i] = e.Description
	}
	if len(events) > 1 { // One batch embeds them all.
		if _, err := like(descriptions[0], descriptions[1:]); err != nil {
			return nil, err
		}
	}
	for i := range events {
		var err error
		if events[i].Causes, err = timeline.CausesOf(events, i, like); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// minAnswerLink is the strength from which an inferred link is given as an answer, and not only shown.
const minAnswerLink = 0.55

// causeOf returns the likeliest cause of an event that a turn tells of.
func (m *Memory) causeOf(ctx context.Context, turn string) (timeline.Event, bool, error) {
	events := m.events.ordered()
	at := slices.IndexFunc(events, func(e timeline.Event) bool { return e.Source.Turn == turn })
	if at < 0 {
		return timeline.Event{}, false, nil
	}
	links, err := timeline.CausesOf(events, at, m.events.likeness(ctx, m.opts.Embedder))
	if len(links) == 0 || !links[0].Stated && links[0].Strength < minAnswerLink {
		return timeline.Event{}, false, err
	}
	return events[links[0].Event], true, nil
}
