package agent

import (
	"context"
	"errors"
	"io"
)

// Named returns the system under another name.
func Named(name string, s System) System { return named{s, name} }

type named struct {
	System
	name string
}

func (n named) Info() Info {
	info := n.System.Info()
	info.Name = n.name
	return info
}

func (n named) Resume(ctx context.Context, id string, params Params, fed int) (Namespace, int, error) {
	if r, ok := n.System.(Resumer); ok {
		return r.Resume(ctx, id, params, fed)
	}
	return nil, 0, errors.ErrUnsupported
}

func (n named) Close() error { return Close(n.System) }

// Close releases the process or connection that a system holds, if it holds any.
func Close(s System) error {
	if c, ok := s.(io.Closer); ok {
		return c.Close()
	}
	return nil
}
