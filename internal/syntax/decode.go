package syntax

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Decode returns a file's text without its byte-order mark. It has to be UTF-8,
// except in comments, whose bytes are kept as they are.
func Decode(data []byte) (string, error) {
	text := string(bytes.TrimPrefix(data, []byte(ByteOrderMark)))
	bad := strings.IndexByte(text, 0)
	if bad < 0 {
		bad = len(text)
	}
	if before := text[:bad]; !utf8.ValidString(before) {
		bad = max(firstInvalidInCode(before, reading{}), firstInvalidInCode(before, reading{matlab: true}))
	}
	if bad < len(text) {
		return "", &EncodingError{Line: strings.Count(text[:bad], "\n") + 1}
	}
	return text, nil
}

// firstInvalidInCode returns the offset of the first byte that
// is neither UTF-8 nor in a comment, or the length of the text.
func firstInvalidInCode(text string, how reading) int {
	if len(text) > MaxSize {
		return firstInvalid(text)
	}
	for _, t := range scan(text, &errorList{}, how).tokens {
		token := text[t.Start:t.End]
		if t.Trivia && (t.Kind == Continuation || token[0] == '%') {
			continue
		}
		if i := firstInvalid(token); i < len(token) {
			return t.Start + i
		}
	}
	return len(text)
}

func firstInvalid(text string) int {
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return len(text)
}

// EncodingError says where a file stops being UTF-8 text.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8 text: the file is binary or in another encoding, such as Latin-1 or UTF-16; save it as UTF-8", e.Line)
}
