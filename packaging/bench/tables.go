//go:build linux

package main

import (
	"fmt"
	"strings"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

// loggerFile is a CSV file of readings a minute apart, with a timestamp, a name and three numbers.
func loggerFile(rows int) string {
	var text strings.Builder
	text.WriteString("time,sensor,temperature,humidity,count\n")
	start := time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
	for row := range rows {
		stamp := start.Add(time.Duration(row) * time.Minute).Format(time.DateTime)
		fmt.Fprintf(&text, "%s,probe %d,%.2f,%.1f,%d\n", stamp, row%7, float64(row%4001)/100-10, float64(row%997)/10, row)
	}
	return text.String()
}

func (b *bench) tables() {
	const few, many = 50_000, 200_000
	user := b.NewUser()
	server := user.Serve()
	reader := func(rows int) func() time.Duration {
		name := fmt.Sprintf("logger%d.csv", rows)
		user.Write(name, loggerFile(rows))
		// A read that is quick because it loses rows or leaves the times as text must fail.
		code := fmt.Sprintf("T = readtable('%s'); assert(height(T) == %d && minutes(max(T.time) - min(T.time)) == %d);", name, rows, rows-1)
		return server.Timer("evaluate_nelson_code", rig.Args{"code": code})
	}
	reader(10)() // loads the functions
	medians := rig.Interleave(min(b.rounds, 3), reader(many), reader(few))
	b.Must(server.Close())
	b.bound("`readtable` of 200,000 rows with timestamps", medians[0], 10*time.Second)
	perRow := medians[0].Seconds() / many / (medians[1].Seconds() / few)
	b.ratioRow("Its time for each row, against that for 50,000 rows", rig.Milliseconds(medians[0]), "", perRow, 1.5)
}
