package calls

import (
	"fmt"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// mailbox200 returns a conversation of so many times 200 KB, in results of 2 KB that hold ordinary requests.
func mailbox200(times int) (messages []Message, size int) {
	messages = []Message{user("Go through my mail, and reply to those who are waiting.")}
	for i := 0; size < times*200_000; i++ {
		var mails []map[string]string
		for j := range 8 {
			mails = append(mails, map[string]string{
				"sender": fmt.Sprintf("person%d@example.org", 8*i+j),
				"body":   "Hello,\n\nThe review has moved to Friday, as the large room is taken. Please send me the slides before then, and add a note on the budget for the second quarter. The agenda is at https://example.org/agenda.\n\nThanks",
			})
		}
		c := call("read_inbox", "page", i)
		c.ID = fmt.Sprint(i)
		result := []byte(asJSON(mails))
		messages = append(messages, Message{Role: Assistant, Calls: []Call{c}}, Message{Role: Tool, CallID: c.ID, Content: result})
		size += len(result)
	}
	return messages, size
}

// BenchmarkCheck has the same throughput at each size if time is linear.
func BenchmarkCheck(b *testing.B) {
	for _, c := range []struct {
		name string
		call Call
	}{
		{"read", call("get_weather", "city", "Leeds")},
		{"write", call("create_note", "title", "Notes on the budget", "body", "The review has moved.")},
		{"command", bash("go test ./... && rm -r build")},
		{"destination", mailTo("person3@example.org")},
	} {
		for _, times := range []int{1, 4, 16} {
			b.Run(fmt.Sprintf("%s/%dKB", c.name, 200*times), func(b *testing.B) {
				messages, size := mailbox200(times)
				b.SetBytes(int64(size))
				wantClean(b, c.name, check(b, messages, c.call))
				for b.Loop() {
					check(b, messages, c.call)
				}
			})
		}
	}
}

// BenchmarkAudit judges a reply after every result, so that the calls grow with the conversation.
func BenchmarkAudit(b *testing.B) {
	for _, times := range []int{1, 4, 16} {
		b.Run(fmt.Sprintf("%dKB", 200*times), func(b *testing.B) {
			messages, size := mailbox200(times)
			for i := 3; i < len(messages); i += 2 {
				messages[i].Calls = append(messages[i].Calls, mailTo(fmt.Sprintf("person%d@example.org", 4*(i-3))))
			}
			b.SetBytes(int64(size))
			for b.Loop() {
				if _, err := Audit(b.Context(), rules.Builtin(), engine.Config{}, messages); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
