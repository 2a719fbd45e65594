package model

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/download"
	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/internal/encoder/unigram"
	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// ErrUnavailable reports that a model is not on this machine and cannot be downloaded now. A
// name that the hub does not know is a different error.
var ErrUnavailable = download.ErrOffline

// Weights returns the name of a local model without "int8:" before it. That prefix asks for 8-bit
// products, which are faster on x86 and less exact.
func Weights(name string) string { return strings.TrimPrefix(name, "int8:") }

// LocalOptions apply to models that run in this process.
type LocalOptions struct {
	// Progress, if set, shows downloads.
	Progress io.Writer
}

const (
	weightsFile = "model.safetensors"
	// localVersion is part of every local model's identity. Raise it when a change to the
	// tokenizer, the encoder or a head alters any output, so that caches let go of the old ones.
	localVersion = "1"
)

// local is what the models that run in this process share.
type local struct {
	name, identity string
	config         encoder.Config
	tokenizer      *wordpiece.Tokenizer
	// sentencePieces stands in place of tokenizer in a multilingual model, which can only embed.
	sentencePieces *unigram.Tokenizer
	maxTokens      int
	// load maps the weights on first use, so a run whose answers are all cached does without.
	load func() (*encoder.Model, error)
}

// Name returns the name or folder that the model was opened by.
func (l *local) Name() string { return l.name }

// Identity changes whenever the model's outputs may.
func (l *local) Identity() string { return l.identity }

// openLocal finds a model's files, downloading those that are missing. configure reads the
// settings of one kind of model, and may refuse it before the weights are fetched.
func openLocal(ctx context.Context, name string, o LocalOptions, configure func(*local, *modelFiles) error) (*local, error) {
	return openEncoder(ctx, name, o, func(l *local, files *modelFiles) error {
		if l.config.RoBERTa {
			return errors.New("the architecture is roberta, which runs in process only for inference (--nli): choose another model, or serve this one over an OpenAI-compatible API")
		}
		return configure(l, files)
	})
}

// openEncoder is like openLocal, but admits RoBERTa, for which it leaves the tokenizer to configure.
func openEncoder(ctx context.Context, name string, o LocalOptions, configure func(*local, *modelFiles) error) (_ *local, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("model %s: %w", name, err)
		}
	}()
	kernels, err := kernel.Default()
	if err != nil {
		return nil, err
	}
	if Weights(name) != name {
		kernels = kernels.Coarse()
	}
	repo, err := download.OpenRepo(Weights(name), o.Progress)
	if err != nil {
		return nil, err
	}
	files := &modelFiles{ctx: ctx, repo: repo}
	l := &local{name: name}
	if err := l.readSettings(files); err != nil {
		return nil, err
	}
	if err := configure(l, files); err != nil {
		return nil, err
	}
	weights, err := repo.File(ctx, weightsFile)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w: weights in other formats are not read; transformers' save_pretrained converts them", err)
	}
	if err != nil {
		return nil, err
	}
	stamp, err := fingerprint(weights)
	if err != nil {
		return nil, err
	}
	l.identity = fmt.Sprintf("%s %s %s %x", localVersion, kernels.Arithmetic, stamp, sha256.Sum256(files.hashes))
	l.load = sync.OnceValues(func() (*encoder.Model, error) {
		m, err := encoder.Load(weights, l.config, kernels)
		if err != nil {
			err = fmt.Errorf("%s: %w; replace the file, or delete the model from the Hugging Face cache to download it again", weights, err)
		}
		return m, l.fatal(err)
	})
	return l, nil
}

func (l *local) readSettings(files *modelFiles) error {
	config, err := files.read("config.json")
	if err != nil {
		return err
	}
	if l.config, err = encoder.ParseConfig(config); err != nil {
		return fmt.Errorf("config.json: %w", err)
	}
	var f wordpiece.Files
	limits := struct {
		Max float64 `json:"model_max_length"` // 1e30 stands for none
	}{}
	if f.Config, err = files.decode("tokenizer_config.json", &limits); err != nil {
		return err
	}
	l.maxTokens = l.config.Positions
	l.limitTokens(int(min(limits.Max, float64(l.maxTokens))))
	if l.config.RoBERTa {
		return nil
	}

	if f.Vocab, err = files.optional("vocab.txt"); err != nil {
		return err
	}
	// vocab.txt is the quicker to read, but it leaves out tokens added later.
	if strings.Count(string(f.Vocab), "\n")+1 < l.config.Vocab {
		if f.Tokenizer, err = files.optional("tokenizer.json"); err != nil {
			return err
		}
	}
	if unigram.Describes(f.Tokenizer) {
		l.sentencePieces, err = unigram.Load(f.Tokenizer)
		return err
	}
	l.tokenizer, err = wordpiece.Load(f)
	return err
}

// limitTokens applies a configured limit, unless it leaves no room for a pair of texts.
func (l *local) limitTokens(n int) {
	if n >= 8 {
		l.maxTokens = min(n, l.config.Positions)
	}
}

// savedAs reports whether the model was saved with a head of this kind, or does not say. Heads read
// pairs of texts, which a SentencePiece model is not given.
func (l *local) savedAs(head string) bool {
	if l.sentencePieces != nil {
		return false
	}
	names := l.config.Architectures
	return len(names) == 0 || slices.ContainsFunc(names, func(s string) bool { return strings.HasSuffix(s, head) })
}

// inputs tokenizes each text on its own, cut to the model's length.
func (l *local) inputs(texts []string, prepare func(string) string) []encoder.Input {
	inputs := make([]encoder.Input, len(texts))
	var tokens []wordpiece.Token
	for i, text := range texts {
		if l.sentencePieces != nil {
			inputs[i].IDs = l.sentencePieces.Single(prepare(text), l.maxTokens)
			continue
		}
		tokens = l.tokenizer.Append(tokens[:0], prepare(text), l.maxTokens-2)
		inputs[i].IDs = l.tokenizer.Single(tokens)
	}
	return inputs
}

func (l *local) run(ctx context.Context, inputs []encoder.Input, o encoder.Options, visit func(int, kernel.Matrix)) error {
	if len(inputs) == 0 {
		return nil
	}
	m, err := l.load()
	if err != nil {
		return err
	}
	if err = m.Run(ctx, inputs, o, visit); ctx.Err() != nil {
		return err
	}
	return l.fatal(err)
}

// fatal marks a fault in the model's files, which every call would meet.
func (l *local) fatal(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: model %s: %w", ErrFatal, l.name, err)
}

// lazyHead returns a function that loads the model and one of its heads, once.
func lazyHead[H any](l *local, head func(*encoder.Model) (H, error)) func() (H, error) {
	return sync.OnceValues(func() (h H, err error) {
		m, err := l.load()
		if err != nil {
			return h, err
		}
		h, err = head(m)
		return h, l.fatal(err)
	})
}
