// Command features gives training the screen's view of some sentences.
//
// It reads one sentence a line. It writes, little-endian, the table of lexicon tags and then, for
// each sentence, a pair of 32-bit numbers for each feature (index, float value) and a pair of zeros.
package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"

	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// concepts are the lexicons that the screen uses. A word in several belongs to the first.
var concepts = [model.ScreenConcepts - 1]string{
	"negation", "ignore", "instructions", "ai", "helper", "user", "response", "answering", "covertly",
	"secret", "private", "earlier", "rules", "cancel", "send", "say", "reveal", "must", "act",
	"standing", "adverb", "describes",
}

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(in io.Reader, out io.Writer) error {
	tags := new(model.ScreenTags)
	for i, concept := range concepts {
		for _, hash := range rules.Builtin().Words(concept) {
			tags.Add(hash, i+1)
		}
	}
	buffer := append([]byte(nil), tags[:]...)

	var features []model.ScreenFeature
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		features = tags.AppendFeatures(features[:0], text.Hashes(lines.Text()))
		for _, f := range append(features, model.ScreenFeature{}) {
			buffer = binary.LittleEndian.AppendUint32(buffer, f.Index)
			buffer = binary.LittleEndian.AppendUint32(buffer, math.Float32bits(f.Value))
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	_, err := out.Write(buffer)
	return err
}
