package mcp

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"nelson-mcp/internal/truncate"
)

const (
	// A client that cancels call after call is told of the last few, and of a restart.
	maxNews     = 5
	maxNewsText = 400
)

// news says how a job ended, to an agent that did not get its result.
type news struct {
	call int
	text string
}

// untoldResults keeps what the agent has yet to learn about jobs that have ended.
type untoldResults struct {
	mu   sync.Mutex
	news []news
	// latest is the last job whose result was to be told, and uncollected the last whose result the agent lacks.
	latest, uncollected *job
}

// add takes in a job that ended after it was handed back.
func (u *untoldResults) add(j *job) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.uncollected = j
	u.keep(news{j.call.id, "The call that was running has ended. " + j.summary()})
}

// keep needs mu.
func (u *untoldResults) keep(items ...news) {
	u.news = append(u.news, items...)
	if extra := len(u.news) - maxNews; extra > 0 {
		restarted := slices.ContainsFunc(u.news[:extra+1], func(n news) bool { return strings.Contains(n.text, variablesGone) })
		u.news = slices.Delete(u.news, 0, extra)
		u.news[0] = news{text: "The replies to still earlier calls did not reach you either."}
		if restarted {
			u.news[0].text += " " + variablesGone
		}
	}
}

// tell returns the result of a job that has ended, which is untold again if it is not delivered.
func (u *untoldResults) tell(j *job) result {
	u.mu.Lock()
	defer u.mu.Unlock()
	id := j.call.id
	u.latest, u.news = j, slices.DeleteFunc(u.news, func(n news) bool { return n.call == id })
	if u.uncollected == j {
		u.uncollected = nil
	}
	// The transport keeps this for a while, so it must not hold on to the result.
	lost := news{id, "The reply to an earlier call did not reach you. " + j.summary()}
	r := j.result
	r.undelivered = func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		if u.latest.call.id == id {
			u.uncollected = u.latest
		}
		u.keep(lost)
	}
	return r
}

// lastUncollected returns the last job whose result the agent lacks, or nil.
func (u *untoldResults) lastUncollected() *job {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.uncollected
}

// claim returns the news as notices for one reply, and what puts them back if that is not delivered.
func (u *untoldResults) claim() (notices []string, putBack func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	claimed := u.news
	u.news = nil
	for _, n := range claimed {
		if u.uncollected != nil && u.uncollected.call.id == n.call {
			n.text += " wait_for_nelson gives its whole result."
		}
		notices = append(notices, n.text)
	}
	return notices, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		later := u.news
		u.news = nil
		u.keep(slices.Concat(claimed, later)...)
	}
}

// summary says how a job ended, with all that must not go untold.
func (j *job) summary() string {
	r := j.result
	took := time.Duration(r.body.Duration * float64(time.Second)).Round(100 * time.Millisecond)
	parts := []string{fmt.Sprintf("%s finished after %v.", j.call.tool, took)}
	if r.failure != nil {
		// Whether the variables were kept is at the end, which is not cut.
		text, _ := truncate.Text(r.failure.Error(), maxNewsText)
		text = strings.Replace(text, "context canceled", "it was cancelled", 1)
		parts[0] = fmt.Sprintf("%s did not finish, after %v: %s.", j.call.tool, took, strings.TrimSuffix(text, "."))
	}
	if output, _ := truncate.Text(strings.TrimSpace(r.body.Output), maxNewsText); output != "" {
		parts = append(parts, "Its output: "+output+"\n")
	}
	if len(r.figures) > 0 {
		parts = append(parts, "Its figures: "+strings.Join(r.figures, ", ")+".")
	}
	return strings.TrimSpace(strings.Join(append(parts, r.notices...), " "))
}
