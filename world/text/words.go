package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns a word without case, accents or apostrophes, so that two ways
// of typing it compare equal.
func Fold(word string) string {
	for i := range len(word) {
		if c := word[i]; c >= utf8.RuneSelf || c == '\'' {
			return foldSlowly(word)
		}
	}
	return strings.ToLower(word)
}

func foldSlowly(word string) string {
	var out strings.Builder
	for _, r := range cases.Fold().String(norm.NFKD.String(word)) {
		switch i := strings.IndexRune("øłđıæœ", r); {
		case i >= 0:
			// These have no decomposition. Each takes two bytes above.
			out.WriteString([...]string{"o", "l", "d", "i", "ae", "oe"}[i/2])
		case isApostrophe(r), 0x300 <= r && r <= 0x36f:
			// Only the European accents go: other scripts spell with their marks.
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

// The punctuation that a [Token] can be. All other punctuation is spacing.
const (
	Stop  = "."
	Comma = ","
)

// A Token is a folded word, a [Stop] or a [Comma], and where it was found.
type Token struct {
	Word       string
	Start, End int // byte offsets
}

// Tokenize appends the tokens of s to tokens.
func Tokenize(tokens []Token, s string) []Token {
	for at := 0; at < len(s); {
		start := at
		for at < len(s) && 'a' <= s[at] && s[at] <= 'z' {
			at++
		}
		if at > start && (at == len(s) || s[at] == ' ') { // nearly every word
			tokens = append(tokens, Token{s[start:at], start, at})
			at++
			continue
		}
		word := ""
		if at += wordLength(s[at:]); at > start {
			word = Fold(s[start:at])
		} else {
			r, size := utf8.DecodeRuneInString(s[at:])
			word, at = punctuation(r), at+size
		}
		if word != "" {
			tokens = append(tokens, Token{word, start, at})
		}
	}
	return tokens
}

func wordLength(s string) int {
	for i, r := range s {
		symbol := r >= utf8.RuneSelf && r != utf8.RuneError && (unicode.IsMark(r) || unicode.Is(unicode.So, r))
		if !unicode.IsLetter(r) && !unicode.IsNumber(r) && !isApostrophe(r) && !symbol {
			return i
		}
	}
	return len(s)
}

func punctuation(r rune) string {
	switch r {
	case '.', ';', '!', '?', '。':
		return Stop
	case ',', '，', '、':
		return Comma
	}
	return ""
}

// Words returns the folded words of s, without its punctuation.
func Words(s string) []string {
	var room [16]Token
	tokens := Tokenize(room[:0], s)
	words := make([]string, 0, len(tokens))
	for _, t := range tokens {
		if t.Word != Stop && t.Word != Comma {
			words = append(words, t.Word)
		}
	}
	return words
}

// IsArticle reports whether a folded word adds nothing to the name after it.
func IsArticle(word string) bool {
	switch word {
	case "a", "an", "the", "some":
		return true
	}
	return false
}

// Prefix returns the first n letters of word, or all of it if n is 0.
func Prefix(word string, n int) string {
	if n > 0 {
		for i := range word {
			if n == 0 {
				return word[:i]
			}
			n--
		}
	}
	return word
}
