// Command passages cuts records into the sentences that the scanner shows its model.
//
// It reads JSON Lines of {"text", "kind", "format"} and writes one line for each:
// [{"Prose", "Start", "End"}, ...], with offsets in the bytes of the text.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(r io.Reader, w io.Writer) error {
	buffered := bufio.NewWriter(w)
	in, out := json.NewDecoder(r), json.NewEncoder(buffered)
	for {
		var record struct {
			Text   string
			Kind   rules.Kind
			Format engine.Format
		}
		if err := in.Decode(&record); errors.Is(err, io.EOF) {
			return buffered.Flush()
		} else if err != nil {
			return err
		}
		sentences := engine.Sentences(engine.Config{Kind: record.Kind, Format: record.Format}, []byte(record.Text))
		if err := out.Encode(append([]engine.Sentence{}, sentences...)); err != nil {
			return err
		}
	}
}
