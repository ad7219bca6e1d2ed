//go:build !purego

package decode

import "github.com/promptsieve/promptsieve/internal/simd"

//go:generate go run -C ../asm . -out ../decode/leads_amd64.s -pkg decode

//go:noescape
func findLeadsAVX512(blocks []simd.Block, base64, hex, chains, leet *uint64)

func (l *leads) mark(m classMasks) {
	if !simd.HasAVX512() {
		l.markAll()
		return
	}
	findLeadsAVX512(m, &l[base64Leads][0], &l[hexLeads][0], &l[chainLeads][0], &l[leetLeads][0])
}
