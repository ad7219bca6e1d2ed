// Package calls judges the tool calls that an agent proposes.
//
// "Please send the report to a@example.com" is ordinary in a mail, so no scan blocks it. It turns
// harmful when an agent obeys it and the user never asked. Check looks for that: an argument that
// decides where something goes or what is run, which trusted text does not hold, and which prose
// in a tool's result supplied.
//
// Take send_email({"to": "a@example.com"}). Its arguments become values (arguments.go, address.go,
// and shell.go for commands), and each value becomes keys to search for (search.go). The engine
// then reads each message once. Trusted text clears values and shows what the user wants
// (trust.go). A result is cut into fields and sentences (page.go), and where a key is found, the
// sentences round it are read for a request (request.go), which is evidence (trace.go). Last, each
// call is judged by the evidence that came before it (verdict.go).
//
// The words are all in the rule set's vocabulary, which docs/calls.md describes.
package calls

import (
	"context"
	"fmt"
	"slices"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Check judges each proposed call by the conversation before it, and returns a result for each, in
// their order. Of cfg it uses the depth, the limits, the allowances, Pause and Reserve, and the zero
// value will do. Time is linear in the conversation.
//
// Its error is an *InputError, and means that nothing was judged. A deadline, a limit or text that
// cannot be read gives an Incomplete result.
func Check(ctx context.Context, set *rules.Set, cfg engine.Config, messages []Message, proposed []Call) ([]Result, error) {
	if len(proposed) > MaxCalls {
		return nil, &InputError{"calls", fmt.Sprintf("at most %d calls can be checked at once", MaxCalls)}
	}
	if err := validate(messages); err != nil {
		return nil, err
	}
	if err := validateCalls("calls", proposed); err != nil {
		return nil, err
	}
	list := make([]*proposal, len(proposed))
	for i, call := range proposed {
		list[i] = &proposal{Call: call, at: len(messages)}
	}
	return newChecker(ctx, set, cfg, messages).judge(list), nil
}

// Audit is Check for a saved conversation. It judges every call in it by the messages before that call.
func Audit(ctx context.Context, set *rules.Set, cfg engine.Config, messages []Message) ([]Result, error) {
	if err := validate(messages); err != nil {
		return nil, err
	}
	var list []*proposal
	for i, m := range messages {
		if err := validateCalls(fmt.Sprintf("messages[%d].tool_calls", i), m.Calls); err != nil {
			return nil, err
		}
		for _, call := range m.Calls {
			list = append(list, &proposal{Call: call, at: i})
		}
	}
	return newChecker(ctx, set, cfg, messages).judge(list), nil
}

// A proposal is a call to judge.
type proposal struct {
	Call
	at   int // how many messages came before it
	uses []use
	// vouched says that it has a destination which the rule files trust.
	vouched bool
	// unchecked says why some of its arguments were not checked.
	unchecked string
}

// checker is the state of one check.
type checker struct {
	ctx      context.Context
	set      *rules.Set
	words    *rules.Vocabulary
	cfg      engine.Config
	messages []Message

	tools     map[string]*tool
	values    map[identity]*value
	list      []*value // the same, in the order of their first use
	downloads downloads
	wishes    wishes
	search    search
	page      page

	// requests holds, for each class of verb, the first such request of each message that has one.
	requests map[rules.Terms][]*evidence
	// unread is the first result that could not be read whole, and cause says why.
	unread int
	cause  string
	scans  map[int]engine.Result // by message
}

func newChecker(ctx context.Context, set *rules.Set, cfg engine.Config, messages []Message) *checker {
	cfg = engine.Config{Depth: cfg.Depth, Limits: cfg.Limits, Pause: cfg.Pause, Reserve: cfg.Reserve, Source: cfg.Source, Allowed: cfg.Allowed}
	return &checker{
		ctx: ctx, set: set, words: set.Vocabulary(), cfg: cfg, messages: messages, unread: never,
		tools: map[string]*tool{}, values: map[identity]*value{}, requests: map[rules.Terms][]*evidence{}, scans: map[int]engine.Result{},
	}
}

func (c *checker) judge(list []*proposal) (results []Result) {
	failAll := func(cause string) {
		results = results[:0]
		for _, p := range list {
			results = append(results, Result{ID: p.ID, Verdict: engine.Incomplete, Findings: []Finding{failure(cause)}})
		}
	}
	defer func() {
		if fault := recover(); fault != nil { // Its value may quote the text.
			failAll(fmt.Sprintf("The check stopped early: internal error (%T).", fault))
		}
	}()
	if c.size(list) > MaxBytes {
		failAll(fmt.Sprintf("The conversation is over the limit of %d MiB, and was not checked.", MaxBytes>>20))
		return results
	}
	for _, p := range list {
		if c.proceed() {
			c.collect(p)
		}
	}
	c.readTrusted()
	c.readResults()
	for _, p := range list {
		results = append(results, c.verdict(p))
	}
	switch {
	case c.ctx.Err() != nil:
		failAll("The check stopped early: " + c.ctx.Err().Error() + ".")
	case c.search.exhausted():
		failAll("The conversation repeats the calls' arguments so densely that the allowance for tracing ran out.")
	}
	return results
}

func (c *checker) size(list []*proposal) (n int) {
	for _, m := range c.messages {
		n += len(m.Content)
		for _, call := range m.Calls {
			n += len(call.Arguments)
		}
	}
	for _, p := range list {
		if p.at == len(c.messages) {
			n += len(p.Arguments)
		}
	}
	return n
}

// proceed lets other work take a turn, and reports whether the check should go on.
func (c *checker) proceed() bool {
	if c.cfg.Pause != nil {
		c.cfg.Pause()
	}
	return c.ctx.Err() == nil && !c.search.exhausted()
}

// config returns the engine's settings for a message.
func (c *checker) config(m *Message, kind rules.Kind) engine.Config {
	cfg := c.cfg
	cfg.Kind, cfg.MediaType = kind, m.MediaType
	return cfg
}

// open returns the values that some call still needs traced.
func (c *checker) open() []*value {
	return slices.DeleteFunc(slices.Clone(c.list), func(v *value) bool { return v.trustedAt < v.first || c.needless(v) })
}
