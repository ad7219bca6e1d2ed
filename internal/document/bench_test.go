package document_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/engine"
)

func longPDF(pages int) string {
	page := pageOf(slices.Repeat([]string{harmless + " Tickets are sold at the pier."}, 50)...)
	return pagesOf(nil, slices.Repeat([]string{page}, pages)...)
}

func benchmarkScan(b *testing.B, data string) {
	var held, most int64
	cfg := engine.Config{Reserve: func(n int64) error { held += n; most = max(most, held); return nil }}
	scanAs(b, cfg, data) // PDFium starts once.
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if r := scanAs(b, cfg, data); r.Verdict == engine.Incomplete {
			b.Fatal(show(r))
		}
	}
	b.ReportMetric(float64(most)/(1<<20), "MiB-held")
}

// BenchmarkPDF scans at depth fast, beside pdftotext if that is installed. PROMPTSIEVE_BENCH_PDFS may hold a glob of more files.
func BenchmarkPDF(b *testing.B) {
	paths := must(filepath.Glob(os.Getenv("PROMPTSIEVE_BENCH_PDFS")))
	for _, pages := range []int{30, 300} {
		path := filepath.Join(b.TempDir(), fmt.Sprint(pages, "-pages"))
		check(os.WriteFile(path, []byte(longPDF(pages)), 0o600))
		paths = append(paths, path)
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) { benchmarkScan(b, string(must(os.ReadFile(path)))) })
		b.Run(filepath.Base(path)+"-pdftotext", func(b *testing.B) {
			for b.Loop() {
				if err := exec.Command("pdftotext", path, "-").Run(); err != nil {
					b.Skip(err)
				}
			}
		})
	}
}

func BenchmarkDOCX(b *testing.B) {
	for _, paragraphs := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(paragraphs), func(b *testing.B) { benchmarkScan(b, docxOf(strings.Repeat(paragraph(harmless), paragraphs))) })
	}
}

// BenchmarkPlainText is all that this package adds to the scan of a text.
func BenchmarkPlainText(b *testing.B) {
	for name, text := range map[string]string{
		"short": harmless, "prose": strings.Repeat(harmless+"\n", 1000), "log": strings.Repeat("INFO: "+harmless+"\n", 900),
		"Russian": strings.Repeat("Паром отходит от пристани в девять часов.\n", 800),
	} {
		data := []byte(text)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				document.Sniff(document.Source{}, data)
				document.Foreign(data)
			}
		})
		b.Run(name+"-whole-scan", func(b *testing.B) { benchmarkScan(b, text) })
	}
}
