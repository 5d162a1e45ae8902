package lint

// habit is a name from another language that Nelson lacks.
type habit struct {
	language string
	// write replaces the name as it stands. Otherwise advice says what to do.
	write, advice string
}

var habits = map[string]habit{
	"printf":         {language: "Octave", write: "fprintf"},
	"puts":           {language: "Octave", write: "fprintf"},
	"fputs":          {language: "Octave", write: "fprintf"},
	"fdisp":          {language: "Octave", advice: "write `disp(x)` or `fprintf(fid, …)`"},
	"fflush":         {language: "Octave", advice: "drop it"},
	"columns":        {language: "Octave", advice: "write `size(x, 2)`"},
	"rows":           {language: "Octave", advice: "write `size(x, 1)`"},
	"numfields":      {language: "Octave", advice: "write `numel(fieldnames(s))`"},
	"ifelse":         {language: "Octave", advice: "write an `if` block"},
	"print_usage":    {language: "Octave", advice: "write `narginchk` or `error`"},
	"pkg":            {language: "Octave", advice: "drop it: Nelson loads its modules at start"},
	"unwind_protect": {language: "Octave", advice: "write `try` and `catch`, or `onCleanup`"},
	"do":             {language: "Octave", advice: "write `while true` and leave it with `break`"},
	"until":          {language: "Octave", advice: "write `if condition, break, end` in a `while true` loop"},
	"isdigit":        {language: "Octave", advice: "write `s >= '0' & s <= '9'`"},
	"isalpha":        {language: "Octave", write: "isletter"},
	"sumsq":          {language: "Octave", advice: "write `sum(abs(x) .^ 2)`"},
	"import":         {language: "Python", advice: "drop it: Nelson loads its modules at start"},
	"math":           {language: "Python", advice: "call the function directly, as in `sqrt(x)`"},
	"print":          {language: "Python or MATLAB", advice: "write `disp(x)` to show a value, or `saveas(gcf(), './name.png')` to save a figure"},
	"range":          {language: "Python or MATLAB", advice: "write `1:n` to count, or `max(x) - min(x)` for a spread"},
	"len":            {language: "Python", write: "numel"},
	"True":           {language: "Python", write: "true"},
	"False":          {language: "Python", write: "false"},
	"None":           {language: "Python", write: "[]"},
	"str":            {language: "Python", advice: "write `num2str` or `string`"},
	"def":            {language: "Python", advice: "write `function result = name(inputs)` and close it with `end`"},
	"pass":           {language: "Python", advice: "drop it"},
	"np":             {language: "Python", advice: "call the function directly, as in `linspace(0, 1, 5)`"},
	"plt":            {language: "Python", advice: "call the function directly, as in `plot(x, y)`"},
}

// habitOf tells "rows(A)" from a variable "rows" that was never assigned.
func habitOf(r read) (habit, bool) {
	h, ok := habits[r.name.Text]
	switch r.name.Text {
	case "rows", "columns", "len", "str", "range":
		return h, r.form != bare
	default:
		return h, ok
	}
}

func showsHabit(r read) bool {
	_, ok := habitOf(r)
	return ok
}

var foreignFunction = &rule{
	id: "NMC0002", name: "foreign-function", level: Warning,
	doc: "The name is Octave's or Python's, and Nelson spells it another way.",
	check: func(p *pass) {
		// Every use is reported, since each needs its own fix.
		p.eachUndefined(showsHabit, func(_ *scope, r read) {
			h, _ := habitOf(r)
			message := "`" + r.name.Text + "` is " + h.language + ", not Nelson; "
			if h.write == "" {
				p.report(r.name, message+h.advice)
				return
			}
			p.report(r.name, message+"write `"+h.write+"`", replaceWith(h.write))
		})
	},
}
