// Command score runs the screen, the skimmer and the encoder on sentences, which is several times
// faster here than in PyTorch. Training builds it with its own weights in place of the shipped ones.
//
// It reads one sentence a line, after a digit for its kind. It writes three little-endian floats for
// each: the logits of the three models.
package main

import (
	"bufio"
	"encoding/binary"
	"flag"
	"io"
	"log"
	"math"
	"os"

	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/text"
)

func main() {
	floor := flag.Float64("floor", math.Inf(-1), "the `logit` under which the encoder may stop early; +Inf skips it")
	flag.Parse()
	if err := run(os.Stdin, os.Stdout, float32(*floor)); err != nil {
		log.Fatal(err)
	}
}

func run(in io.Reader, w io.Writer, floor float32) error {
	out, lines := bufio.NewWriter(w), bufio.NewScanner(in)
	lines.Buffer(nil, 1<<24)
	var words text.Words
	for lines.Scan() {
		kind, prose := int(lines.Bytes()[0]-'0'), lines.Bytes()[1:]
		words.Split(prose)
		logits := []float32{model.Screen(kind, words.Hash), model.Skim(kind, prose), float32(math.Inf(-1))}
		if !math.IsInf(float64(floor), 1) {
			logits[2], _ = model.Encode(kind, prose, floor)
		}
		if err := binary.Write(out, binary.LittleEndian, logits); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return out.Flush()
}
