package figure

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// storedExample was written by the release that brought format 1. Never write it again.
// testdata/format1.m is the code that drew it.
const storedExample = "testdata/format1.figure"

func readExample(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(storedExample)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestStoredFigureOpensWhole(t *testing.T) {
	file, err := Open(storedExample)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := file.Encode(); err != nil || !bytes.Equal(again, readExample(t)) {
		t.Errorf("what was read is stored otherwise: %v", err)
	}
	scene := file.Scene()
	const want = `Axes 1 "Durée"
  x: 2024-03-01 to 2024-03-03
  y: 0 to 6
  legend: level
  series 1 (line "level"): 3 points, x 739312 to 739314, y 1 to 5
Axes 2
  x: 0 to 4
  y: 0 to 4
  series 1 (histogram): 2 points, x 0 to 4, y 1 to 3, edges [0 2 4], counts [1 3]`
	if got := scene.Analyse().Description.String(); got != want {
		t.Errorf("the description is\n%s", got)
	}
	for _, frame := range scene.Frames() {
		if frame.Axes != 1 {
			continue
		}
		x, y := frame.Pixel(739313, 5)
		if tip, _ := scene.Nearest(x+3, y-2, 10); tip.String() != "level\nx: 2024-03-02\ny: 5" {
			t.Errorf("the tip is %q", tip)
		}
		subject := NoteSubject{Picture: image.NewGray(image.Rect(0, 0, file.Width, file.Height)), Frames: scene.Frames(), PointsPath: "testdata/format1.points"}
		note, _, err := ComposeNote(subject, image.Rect(int(x)-5, int(y)-5, int(x)+5, int(y)+5), "peak")
		if text := note.String(); err != nil || !strings.Contains(text, "x 2024-03-01 2") || !strings.Contains(text, `(line "level"): 1 inside`) {
			t.Errorf("the note is %q, %v", text, err)
		}
	}
}

func TestNoteTellsTheView(t *testing.T) {
	file, err := Open(storedExample)
	if err != nil {
		t.Fatal(err)
	}
	scene := file.Scene()
	view := scene.ViewOf(file, map[ObjectID]bool{scene.LegendEntries()[0].Object: false})
	note, _, err := ComposeNote(NoteSubject{Picture: image.NewGray(image.Rect(0, 0, file.Width, file.Height)), View: view}, image.Rect(0, 0, 9, 9), "")
	const want = `Axes 1 was seen with x 2024-03-01 to 2024-03-03, y 0 to 6, without series 1 (line "level")` + "\nAxes 2 was seen with x 0 to 4, y 0 to 4"
	if err != nil || !strings.HasSuffix(note.String(), want) {
		t.Errorf("the note is %q, %v", note, err)
	}
}

// withChecksum makes a changed file pass for whole.
func withChecksum(data []byte) []byte {
	body := data[:max(0, len(data)-crc32.Size)]
	return binary.LittleEndian.AppendUint32(bytes.Clone(body), crc32.ChecksumIEEE(body))
}

func TestDamagedFileIsAnError(t *testing.T) {
	whole := readExample(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		flipped := bytes.Clone(whole)
		flipped[random.IntN(len(whole))] ^= 1 << random.IntN(8)
		for _, data := range [][]byte{flipped, whole[:random.IntN(len(whole))]} {
			if _, err := Decode(data); err == nil {
				t.Fatal("a damaged file was read")
			}
		}
	}
	for _, header := range []string{
		`"objects":[]`,
		`"objects":[{"type":"figure"},{"type":"axes","parent":2}]`,
		`"objects":[{"type":"figure","state":1}]`,
		`"objects":[{"type":"figure"}],"values":[{"class":"cell","size":[1,1],"items":[1]}]`,
		`"objects":[{"type":"figure"}],"values":[{"class":"double","size":[1,1],"bytes":8}]`,
		`"objects":[{"type":"figure"}],"values":[{"class":"function_handle"}]`,
	} {
		data := withChecksum([]byte(`{"format":1,"width":9,"height":9,"scale":1,` + header + "}\n...."))
		if _, err := Decode(data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", header, err)
		}
	}
	if _, err := Decode([]byte(`{"format":2,"objects":"otherwise"}` + "\n")); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("a newer format: %v", err)
	}
}

func TestFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.figure")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxFileBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); !errors.Is(err, ErrTooLarge) {
		t.Errorf("reading: %v", err)
	}
	large := &Value{Class: Uint8, Rows: 1, Columns: MaxFileBytes, Data: make([]byte, MaxFileBytes)}
	file := File{Objects: []Object{{Type: "figure", Properties: map[string]*Value{"CData": large}}}}
	if _, err := file.Encode(); !errors.Is(err, ErrTooLarge) {
		t.Errorf("writing: %v", err)
	}
}

// useWhole goes through all that is read from a file.
func useWhole(t *testing.T, file *File) {
	scene := file.Scene()
	if _, err := json.Marshal(scene.Analyse()); err != nil {
		t.Error(err)
	}
	scene.LegendEntries()
	for _, placed := range scene.Placements() {
		scene.Nearest((placed.Area.Left+placed.Area.Right)/2, (placed.Area.Top+placed.Area.Bottom)/2, 50)
		scene.Inside(Box{Axes: placed.Axes, X: placed.X.Limits, Y: placed.Y.Limits})
	}
}

// Another Nelson may have other objects, with other properties.
func TestOddObjectsAreDescribedAsFarAsTheyCanBe(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	kinds := []string{"axes", "line", "bar", "histogram", "histogram2", "area", "patch", "image", "surface", "boxchart", "heatmap", "polaraxes", "legend", "text", "unheard"}
	for range 150 {
		file, err := Decode(readExample(t))
		if err != nil {
			t.Fatal(err)
		}
		var table Table
		for _, o := range file.Objects {
			table.Add(o.State)
			table.Add(o.Properties["YData"])
			table.Add(o.Properties["Colormap"])
		}
		for range 40 {
			o, odd := &file.Objects[random.IntN(len(file.Objects))], table.Values[random.IntN(len(table.Values))]
			names := []string{"XData", "YData", "ZData", "CData", "Values", "BinEdges", "Vertices", "Faces", "Position", "XLim", "Visible", "View"}
			if o.Properties[names[random.IntN(len(names))]] = odd; random.IntN(8) == 0 && o.Parent != 0 {
				o.Type, o.State = kinds[random.IntN(len(kinds))], nil
			}
		}
		useWhole(t, file)
	}
}

// FuzzDecode holds that whatever a file or an engine's dump has, reading it is an error or fit for JSON.
func FuzzDecode(f *testing.F) {
	f.Add(readExample(f))
	f.Add(arrayOf(1, 3, 1, 1, 1e9).data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Decode(withChecksum(data)); err == nil {
			useWhole(t, file)
		}
		if file, err := ReadDump(data, Origin{Width: 1120, Height: 840, Scale: 2}); err == nil {
			useWhole(t, file)
		}
	})
}

func TestValuesAsTheirAxesSpellThem(t *testing.T) {
	for _, c := range []struct {
		axis  Axis
		value float64
		want  string
	}{
		{Axis{Type: Datetime}, 730486, "2000-01-01"},
		{Axis{Type: Datetime}, 730486 + 45296.5/secondsPerDay, "2000-01-01 12:34:56.5"},
		{Axis{Type: Datetime}, 693597.75, "1899-01-01 18:00:00"},
		{Axis{Type: Duration}, 5430, "1h30m30s"},
		{Axis{Type: Categorical, Categories: []string{"a", "b"}}, 2.2, "b"},
		{Axis{Type: Categorical, Categories: []string{"a", "b"}}, 3, "3"},
		{Axis{Limits: Range{1.7e9, 1.7e9 + 100}}, 1700000042, "1700000042"},
	} {
		if got := c.axis.Text(c.value); got != c.want {
			t.Errorf("%v on %+v is %q, want %q", c.value, c.axis, got, c.want)
		}
	}
}
