//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

const extraRules, vocabularySize = 5000, 3000

// manyRules measures what extra phrase rules cost. Their words are the corpus's
// commonest, so that they wake the matcher often.
func (b *bench) manyRules(ctx context.Context) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	words := b.vocabulary()
	if len(words) == 0 {
		return errors.New("the corpus has no English words to make rules of")
	}
	large, err := rules.Load([]rules.File{{Name: "extra.yaml", Content: phraseRules(words)}})
	if err != nil {
		return err
	}
	sets := []*rules.Set{rules.Builtin(), large}
	took, total := make([]time.Duration, len(sets)), 0
	for i, ruleSet := range sets {
		if total, took[i], err = b.timeAll(ctx, ruleSet, engine.Fast); err != nil {
			return err
		}
	}
	table("Many rules", fmt.Sprintf("One core, depth fast. Each extra rule is 3 to 5 of the corpus's %d commonest words, "+
		"and every other one has a gap.", len(words)), "Rules", "MB/s", "Slow-down")
	for i, name := range []string{"built in", fmt.Sprintf("and %d phrases", extraRules)} {
		row(name, figure(megabytesPerSecond(total, took[i])), fmt.Sprintf("%.2f", took[i].Seconds()/took[0].Seconds()))
	}
	return nil
}

// vocabulary returns the commonest words of three or more lower-case ASCII letters.
func (b *bench) vocabulary() []string {
	counts := map[string]int{}
	for _, s := range b.sets {
		for _, r := range s.records {
			for word := range bytes.FieldsSeq(r.Text) {
				if len(word) >= 3 && !bytes.ContainsFunc(word, func(c rune) bool { return c < 'a' || c > 'z' }) {
					counts[string(word)]++
				}
			}
		}
	}
	words := slices.SortedFunc(maps.Keys(counts), func(x, y string) int { return cmp.Or(counts[y]-counts[x], strings.Compare(x, y)) })
	return words[:min(len(words), vocabularySize)]
}

func phraseRules(words []string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	file := []byte("rules:\n")
	for i := range extraRules {
		phrase := make([]string, 3+random.IntN(3))
		for j := range phrase {
			phrase[j] = words[random.IntN(len(words))]
		}
		example := strings.Join(phrase, " ")
		if i%2 == 1 {
			phrase = slices.Insert(phrase, 1, "..3")
		}
		file = fmt.Appendf(file, "  - {id: extra_%d, category: instruction_injection, severity: low, weight: 5, description: Filler.,\n"+
			"     phrase: %q, examples: {match: [%q], no_match: [%q]}}\n", i, strings.Join(phrase, " "), example, phrase[0])
	}
	return file
}
