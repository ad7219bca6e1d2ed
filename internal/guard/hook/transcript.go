package hook

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/go-json-experiment/json"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
)

var errNoTranscript = errors.New("the host keeps no transcript of this session")

// readLines gives add each record of a transcript in JSON Lines. The last line may still be being written.
func readLines[Record any](path string, add func(*Record) error) error {
	info, err := os.Stat(path)
	switch {
	case path == "" || errors.Is(err, fs.ErrNotExist):
		return errNoTranscript
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("the transcript is not a file")
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(make([]byte, 64<<10), maxEvent)
	var broken error
	for n := 1; lines.Scan(); n++ {
		if len(lines.Bytes()) == 0 {
			continue
		}
		if broken != nil {
			return broken
		}
		var r Record
		if json.Unmarshal(lines.Bytes(), &r, guard.Lenient) != nil || add(&r) != nil {
			broken = fmt.Errorf("line %d of the transcript cannot be read", n)
		}
	}
	return lines.Err()
}

// A conversation is a transcript's messages.
type conversation []calls.Message

// add appends a message, whose content is text or the parts of OpenAI's or Anthropic's API.
func (c *conversation) add(role calls.Role, callID string, content []byte) error {
	if len(content) == 0 {
		return nil
	}
	head, _ := json.Marshal(map[string]any{"role": role, "tool_call_id": callID}, guard.Lenient)
	messages, err := calls.ParseChat(fmt.Appendf(nil, `[%s,"content":%s}]`, head[:len(head)-1], content))
	*c = append(*c, messages...)
	return err
}

// compact drops what the host has replaced by a summary, but for the user's own words.
func (c *conversation) compact() {
	var kept conversation
	for _, m := range *c {
		if m.Role == calls.User || m.Role == calls.System {
			kept = append(kept, m)
		}
	}
	*c = kept
}

// result returns the messages, of which there must be some.
func (c conversation) result(err error) ([]calls.Message, error) {
	if err == nil && len(c) == 0 {
		err = errNoTranscript
	}
	return c, err
}
