package logistic

import "context"

type watcher string

// Watch returns a context under which see is given whatever is shown under a name. It lets a
// fitter read the features of a model that no exported function returns.
func Watch[T any](ctx context.Context, name string, see func(T)) context.Context {
	return context.WithValue(ctx, watcher(name), see)
}

// Watched reports whether a fitter watches for a name, and so needs what a shortcut would skip.
func Watched(ctx context.Context, name string) bool { return ctx.Value(watcher(name)) != nil }

// Show gives features to the fitter that watches for that name and type, if there is one.
func Show[T any](ctx context.Context, name string, features T) {
	if see, ok := ctx.Value(watcher(name)).(func(T)); ok {
		see(features)
	}
}
