package stdio

import "encoding/json"

// maxIDBytes bounds what an outline keeps of one member of a message.
const maxIDBytes = 1024

// An outline measures JSON text that is fed to it in pieces, in constant
// memory. It lets a message be refused before it is decoded, or even held, and
// still be answered under its own id.
type outline struct {
	opener  byte            // the first bracket, or 0
	deepest int             // greatest nesting
	commas  int             // at the outermost level
	id      json.RawMessage // of an outermost object

	depth             int
	inString, escaped bool
	member            []byte // the start of the current outermost member
}

func (o *outline) feed(text []byte) {
	for _, b := range text {
		switch {
		case o.escaped:
			o.escaped = false
		case o.inString:
			o.inString = b != '"'
			o.escaped = b == '\\'
		case b == '"':
			o.inString = true
		case b == '{' || b == '[':
			if o.opener == 0 {
				o.opener = b
			}
			o.depth++
			o.deepest = max(o.deepest, o.depth)
			continue
		case b == '}' || b == ']':
			if o.depth == 1 {
				o.endMember()
			}
			o.depth--
			continue
		case b == ',' && o.depth == 1:
			o.commas++
			o.endMember()
			continue
		case b == ' ' || b == '\t':
			continue
		}
		if o.depth == 1 && len(o.member) < maxIDBytes {
			o.member = append(o.member, b)
		}
	}
}

func (o *outline) endMember() {
	const key = `"id":`
	if len(o.member) > len(key) && len(o.member) < maxIDBytes && string(o.member[:len(key)]) == key {
		if id := o.member[len(key):]; json.Valid(id) && isID(id) {
			o.id = append(o.id[:0], id...)
		}
	}
	o.member = o.member[:0]
}

// idMayFollow reports whether more text could still reveal an id.
func (o *outline) idMayFollow() bool {
	return o.id == nil && o.opener == '{' && o.depth > 0
}
