package install

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// The parser recurses, so a limit keeps it within its stack.
const maxJSONDepth = 100_000

// jsonFormat is JSON with an object of servers by name.
type jsonFormat struct {
	// servers is the name of that object.
	servers string
	// kind is an entry's "type", for a client that requires one.
	kind string
	// oneList is for a client whose "command" is a list that holds the arguments too.
	oneList bool
	// strict is for a client that cannot read comments or trailing commas.
	strict bool
}

// The format that most clients share.
var (
	commentedJSON = jsonFormat{servers: "mcpServers"}
	plainJSON     = jsonFormat{servers: "mcpServers", strict: true}
)

func (f jsonFormat) lookup(text string) (*Entry, error) {
	raw, err := f.rawEntry(text)
	if err != nil {
		return nil, err
	}
	if f.strict && strings.TrimSpace(text) != "" {
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &struct{}{})); ok {
			line := 1 + strings.Count(text[:syntax.Offset-1], "\n")
			return nil, fmt.Errorf("line %d: %w (this client reads neither comments nor trailing commas)", line, syntax)
		}
	}
	if raw == nil {
		return nil, nil
	}
	entry, err := f.decode(raw)
	if err != nil {
		return nil, fmt.Errorf("in the server %q: %w", ServerName, err)
	}
	return &entry, nil
}

func (f jsonFormat) decode(raw json.RawMessage) (Entry, error) {
	if !f.oneList {
		var entry struct {
			Entry
			HTTPURL string `json:"httpUrl"` // Gemini CLI's second name for it
		}
		err := json.Unmarshal(raw, &entry)
		entry.URL = cmp.Or(entry.URL, entry.HTTPURL)
		return entry.Entry, err
	}
	var entry struct {
		Command []string `json:"command"`
		URL     string   `json:"url"`
	}
	if err := json.Unmarshal(raw, &entry); err != nil || len(entry.Command) == 0 {
		return Entry{URL: entry.URL}, err
	}
	return Entry{Command: entry.Command[0], Args: entry.Command[1:], URL: entry.URL}, nil
}

// rawEntry returns the server's entry as plain JSON, or nil.
func (f jsonFormat) rawEntry(text string) (json.RawMessage, error) {
	root, servers, err := f.parse(text)
	if err != nil || servers == nil {
		return nil, err
	}
	root.Minimize()
	if i := memberIndex(servers, ServerName); i >= 0 {
		return servers.Members[i].Value.Pack(), nil
	}
	return nil, nil
}

func (f jsonFormat) set(text string, entry Entry) (string, error) {
	old, err := f.lookup(text)
	if err != nil {
		return "", err
	}
	root, _, err := f.parse(text)
	if err != nil {
		return "", err
	}
	top := root.Value.(*hujson.Object)
	layout := layoutOf(top, text)
	server := layout.object(layout.object(top, f.servers, 1), ServerName, 2)

	// Members go in at the front, so the last to be set comes first.
	newArgs, newCommand := old == nil || !slices.Equal(old.Args, entry.Args), old == nil || old.Command != entry.Command
	if f.oneList && (newArgs || newCommand) {
		layout.member(server, "command", 3).Value = jsonList(append([]string{entry.Command}, entry.Args...))
	}
	if !f.oneList && newArgs {
		layout.member(server, "args", 3).Value = jsonList(entry.Args)
	}
	if !f.oneList && newCommand {
		layout.member(server, "command", 3).Value = hujson.String(entry.Command)
	}
	if f.kind != "" {
		layout.member(server, "type", 3).Value = hujson.String(f.kind)
	}
	return root.String(), nil
}

func jsonList(words []string) *hujson.Array {
	list := &hujson.Array{}
	for i, word := range words {
		list.Elements = append(list.Elements, hujson.Value{BeforeExtra: hujson.Extra(" ")[:min(i, 1)], Value: hujson.String(word)})
	}
	return list
}

func (f jsonFormat) remove(text string) (string, error) {
	root, servers, err := f.parse(text)
	if err != nil {
		return "", err
	}
	for i := memberIndex(servers, ServerName); i >= 0; i = memberIndex(servers, ServerName) {
		removeMember(servers, i)
	}
	return root.String(), nil
}

// parse returns a root that is an object, and its servers if it has any.
func (f jsonFormat) parse(text string) (root hujson.Value, servers *hujson.Object, err error) {
	if strings.TrimSpace(text) == "" {
		text = "{}" + lineEnd(text)
	}
	if nestsTooDeep(text) {
		return root, nil, fmt.Errorf("it nests more than %d deep", maxJSONDepth)
	}
	if root, err = hujson.Parse([]byte(text)); err != nil {
		return root, nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	top, ok := root.Value.(*hujson.Object)
	if !ok {
		return root, nil, errors.New("it is not a JSON object")
	}
	if i := memberIndex(top, f.servers); i >= 0 {
		value := top.Members[i].Value.Value
		if servers, ok = value.(*hujson.Object); !ok && value.Kind() != 'n' {
			return root, nil, fmt.Errorf("%s is not an object", f.servers)
		}
	}
	return root, servers, nil
}

// nestsTooDeep counts brackets in strings too, which is near enough for a limit.
func nestsTooDeep(text string) bool {
	depth := 0
	for _, b := range []byte(text) {
		switch b {
		case '[', '{':
			if depth++; depth > maxJSONDepth {
				return true
			}
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return false
}

// memberIndex returns the last member of that name, the one that clients read, or -1.
func memberIndex(object *hujson.Object, name string) int {
	for i, member := range slices.Backward(object.Members) {
		if member.Name.Value.(hujson.Literal).String() == name {
			return i
		}
	}
	return -1
}

func removeMember(object *hujson.Object, i int) {
	gone := object.Members[i]
	object.Members = slices.Delete(object.Members, i, i+1)

	following := &object.AfterExtra
	if i < len(object.Members) {
		following = &object.Members[i].Name.BeforeExtra
	} else if i > 0 {
		// On the last value, AfterExtra that is not nil stands for a trailing comma.
		last := &object.Members[i-1].Value
		if *following = slices.Concat(last.AfterExtra, *following); gone.Value.AfterExtra == nil {
			last.AfterExtra = nil
		} else {
			last.AfterExtra = hujson.Extra{}
		}
	}
	// A comment before the member may be about the one above it.
	if !gone.Name.BeforeExtra.IsStandard() {
		*following = slices.Concat(gone.Name.BeforeExtra, *following)
	}
	if len(object.Members) == 0 && object.AfterExtra.IsStandard() {
		object.AfterExtra = nil
	}
}

// A jsonLayout adds members that are indented as the file's own are.
type jsonLayout struct{ lineEnd, indent string }

func layoutOf(top *hujson.Object, text string) jsonLayout {
	var indent []byte
	if len(top.Members) > 0 {
		before := top.Members[0].Name.BeforeExtra
		indent = before[len(bytes.TrimRight(before, " \t")):]
	}
	return jsonLayout{lineEnd: lineEnd(text), indent: cmp.Or(string(indent), "  ")}
}

func (l jsonLayout) newLine(depth int) hujson.Extra {
	return hujson.Extra(l.lineEnd + strings.Repeat(l.indent, depth))
}

// member returns the value of that name. A missing one is added at the front,
// where it does not come between another value and its trailing comment.
func (l jsonLayout) member(parent *hujson.Object, name string, depth int) *hujson.Value {
	if i := memberIndex(parent, name); i >= 0 {
		return &parent.Members[i].Value
	}
	if len(parent.Members) == 0 && parent.AfterExtra.IsStandard() {
		parent.AfterExtra = l.newLine(depth - 1)
	}
	parent.Members = slices.Insert(parent.Members, 0, hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: l.newLine(depth), Value: hujson.String(name)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" ")},
	})
	return &parent.Members[0].Value
}

// object is member for a value that is an object, or null or missing until now.
func (l jsonLayout) object(parent *hujson.Object, name string, depth int) *hujson.Object {
	value := l.member(parent, name, depth)
	object, ok := value.Value.(*hujson.Object)
	if !ok {
		object = &hujson.Object{}
		value.Value = object
	}
	return object
}
