package filescan

import (
	"path"
	"strings"
	"sync"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// textNames are extensions, and whole names, of files that hold text or are documents.
var textNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`
		.md .markdown .mdx .txt .text .rst .adoc .asciidoc .org .tex .prompt .eml .log .csv .tsv .html .htm .xhtml .xml .svg
		.pdf .doc .docx .docm .xls .xlsx .xlsm .ppt .pptx .pptm .odt .ods .odp .fodt .fods .fodp .rtf .msg .mbox .ics .vcf .skill
		.json .jsonc .json5 .jsonl .ndjson .ipynb .yaml .yml .toml .ini .cfg .conf .env .properties .j2 .jinja .tmpl
		.sh .bash .zsh .fish .ps1 .bat .cmd .py .js .mjs .cjs .jsx .ts .tsx .vue .css .go .rs .rb .php .pl .lua .java .kt
		.swift .c .h .cc .cpp .hpp .cs .sql .proto readme license notice changelog makefile dockerfile`) {
		names[name] = true
	}
	return names
})

// promisesText reports whether a file's name says that it has text, so that no content can pass for a binary.
func promisesText(file string) bool {
	name := strings.ToLower(path.Base(file))
	return textNames()[path.Ext(name)] || textNames()[name] || document.Named(file, nil).Kind != rules.Document
}
