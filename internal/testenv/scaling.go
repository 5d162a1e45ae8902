package testenv

import (
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"
)

// shapes are sources that grow in different ways. Each "$" in a part becomes its number.
var shapes = []struct{ name, head, part, tail string }{
	{"statements", "", "if x>$\ny(end+1)=f(x,'a')'; % note\nend\n", ""},
	{"functions", "", "function y=f$(x)\ny=g$(x)+f1(x);\nend\n", ""},
	{"variables", "function f(x)\n", "v$=x+w$;\n", "end\n"},
	{"unknown-names", "", "value$=other$;\n", ""},
	{"branches", "function f(x)\nif x\n", "elseif x==$\nv$=1;\n", "end\nend\n"},
	{"one-line", "", "s='é';x=x==0.$;", "\n"},
	{"one-expression", "x=1", "+a.b($)'", ";\n"},
	{"matrix", "x=[\n", "$ -2  3;% row\n", "];\n"},
	{"continuations", "x=[1 ", "... % $\n", "2];\n"},
	{"silenced", "", "f$(1); %#ok\n", ""},
	{"faults", "", "x=(1+; y='open\nz+=$ # note\n", ""},
}

// Scaling measures work on about 100 KB and on ten times that of each shape of
// source, and reports how the cost per byte grows: 1 is linear.
func Scaling(b *testing.B, work func(code string)) {
	const small = 100 << 10
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			var codes [2]string
			for i, size := range []int{small, 10 * small} {
				var code strings.Builder
				code.WriteString(shape.head)
				for n := 0; code.Len() < size; n++ {
					code.WriteString(strings.ReplaceAll(shape.part, "$", strconv.Itoa(n)))
				}
				codes[i] = code.String() + shape.tail
			}
			// The best time of each is the one that other work disturbed least.
			best := [2]time.Duration{time.Hour, time.Hour}
			for b.Loop() {
				for i, repeats := range []int{10, 1} {
					runtime.GC()
					began := time.Now()
					for range repeats {
						work(codes[i])
					}
					best[i] = min(best[i], time.Since(began))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(codes[1]))/1e6/best[1].Seconds(), "MB/s")
			b.ReportMetric(best[1].Seconds()/best[0].Seconds(), "growth")
		})
	}
}
