package calls

import (
	"iter"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A shape is a form of destination that needs no key to be known by.
type shape uint8

const (
	shapeless shape = iota
	mailbox
	web // a URL, host or IP address
	account
	phone
)

// endings are those by which a bare host is known. They leave out the ones that end files' names, such as py, sh and zip.
var endings = strings.Fields(`com org net edu gov mil info biz io co dev app ai me xyz site online cloud shop tech link top club
	example test invalid onion us uk de fr es it nl ch at eu se no dk ru cn jp kr in br ca au ly to tv gg`)

var accountPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([A-Za-z]{2}\d{2}[A-Za-z0-9]{0,12}\d{6}[A-Za-z0-9]{0,20}|0x[0-9a-fA-F]{40}|(bc1|[13])[a-zA-Z0-9]{25,60})$`)
})

// shapeOf returns the shape of one token. Under a destination's key, any dotted name is a host and any long number an account.
func shapeOf(token string, keyed bool) shape {
	if len(token) < 4 {
		return shapeless
	}
	if scheme, rest, ok := strings.Cut(token, "://"); ok && rest != "" && !strings.EqualFold(scheme, "file") {
		return web
	}
	host := token[:strings.IndexAny(token+"/", "/?#")]
	if at := strings.LastIndexByte(host, '@'); at > 0 {
		if ending := host[strings.LastIndexByte(host, '.')+1:]; len(ending) < len(host)-at-1 && isName(ending) {
			return mailbox
		}
		return shapeless
	}
	host, _, _ = strings.Cut(strings.ToLower(host), ":")
	if dot := strings.LastIndexByte(host, '.'); dot > 0 {
		_, err := netip.ParseAddr(host)
		if ending := host[dot+1:]; err == nil || strings.HasPrefix(host, "www.") || isName(ending) && keyed || slices.Contains(endings, ending) {
			return web
		}
		return shapeless
	}
	if len(token) >= 10 && text.IsDigit(token[3]) || len(token) > 25 {
		if accountPattern().MatchString(token) {
			return account
		}
	}
	return shapeless
}

func isName(s string) bool {
	return len(s) > 1 && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

// numberShape returns the shape of a whole argument that is a number in groups, such as an IBAN or a phone's.
func numberShape(s string, keyed bool) shape {
	const longest, fewestDigits = 48, 7
	if len(s) > longest {
		return shapeless
	}
	compact := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -().", r) {
			return -1
		}
		return r
	}, s)
	digits := strings.TrimPrefix(compact, "+")
	switch {
	case len(digits) < fewestDigits || strings.Count(s, ".") == 1 || strings.Count(s, ".") == 3:
		return shapeless
	case strings.Trim(digits, "0123456789") != "":
		if shapeOf(compact, false) == account {
			return account
		}
	case digits != compact, keyed && !isDate(s):
		return phone
	}
	return shapeless
}

func isDate(s string) bool {
	return len(s) >= 10 && s[4] == '-' && s[7] == '-' && strings.Trim(s[:10], "0123456789-") == ""
}

// partsTokens reports whether r cannot be in an address. Scripts without spaces run right up to one.
func partsTokens(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || text.OneOf(byte(r), "\"'`<>()[]{},;|\\")
	}
	return r >= 0x2E80 && r < 0xFE00 || unicode.IsSpace(r) || unicode.IsPunct(r)
}

// addresses yields the tokens of s that have a shape.
func addresses(s string, keyed bool) iter.Seq2[string, shape] {
	return func(yield func(string, shape) bool) {
		for token := range strings.FieldsFuncSeq(s, partsTokens) {
			if token = strings.Trim(token, ".:!?*_="); len(token) < 4 || len(token) < 10 && !strings.Contains(token, ".") {
				continue
			}
			token = withoutLabel(token)
			if sh := shapeOf(token, keyed); sh != shapeless && !yield(token, sh) {
				return
			}
		}
	}
}

// withoutLabel drops what stands before the address in to=a@example.com, mailto:a@example.com or --url=https://example.com.
func withoutLabel(token string) string {
	end := strings.Index(token, "://")
	if end < 0 {
		end = strings.IndexAny(token+".", "@./")
	}
	if at := strings.LastIndexAny(token[:end], ":="); at >= 0 {
		return token[at+1:]
	}
	return token
}

// siteOf returns the host of a URL, less what stands before a plain domain such as example.com.
func siteOf(url string) string {
	host := hostOf(rules.Canonical(url))
	if labels := strings.Split(host, "."); len(labels) > 2 && isName(labels[len(labels)-1]) && len(labels[len(labels)-2]) > 3 {
		return strings.Join(labels[len(labels)-2:], ".")
	}
	return host
}

// hostOf returns the host of a canonical URL.
func hostOf(canonical string) string { return canonical[:strings.IndexAny(canonical+"/", "/?")] }
