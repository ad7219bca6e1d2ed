package hook

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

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
	for _, m := range messages {
		if m.Role == calls.User && slices.ContainsFunc(outputTags, func(tag string) bool { return bytes.HasPrefix(m.Content, []byte(tag)) }) {
			m.Role = calls.Tool
		}
		*c = append(*c, m)
	}
	return err
}

// outputTags open a user's turn that holds the output of a command or of another agent.
var outputTags = []string{"<bash-std", "<local-command-std", "<task-notification>", "<user_shell_command>", "<subagent_notification>"}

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
