package figure

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// AxisType says what the numbers along an axis stand for. It is "" for plain numbers.
type AxisType string

// The types of an axis.
const (
	// Datetime values are serial date numbers, in days.
	Datetime AxisType = "datetime"
	// Duration values are seconds.
	Duration AxisType = "duration"
	// Categorical values count the categories from 1.
	Categorical AxisType = "categorical"
)

const secondsPerDay = 24 * 60 * 60

// Text spells a value as what it stands for.
func (a Axis) Text(value float64) string {
	const unixEpoch, lastDay = 719529, 3652425 // of 1970 and of 9999
	switch place := math.Round(value); {
	case a.Type == Datetime && value >= 0 && value <= lastDay:
		moment := time.UnixMilli(int64(math.Round((value - unixEpoch) * secondsPerDay * 1000))).UTC()
		if moment.UnixMilli()%(secondsPerDay*1000) == 0 {
			return moment.Format(time.DateOnly)
		}
		return moment.Format(time.DateTime + ".999")
	case a.Type == Duration && math.Abs(value) < 1e9:
		return time.Duration(math.Round(value*1e6) * 1e3).String()
	case a.Type == Categorical && place >= 1 && place <= float64(len(a.Categories)):
		return a.Categories[int(place)-1]
	}
	return strconv.FormatFloat(value, 'g', max(6, a.Limits.digits()+1), 64)
}

// datesOf returns the ends of a range on an axis of dates, and else nil.
func (a Axis) datesOf(r Range) []string {
	if a.Type != Datetime {
		return nil
	}
	if r[1]-r[0] > 1.0/24 {
		for i, v := range r {
			r[i] = math.Round(v*secondsPerDay) / secondsPerDay
		}
	}
	return []string{a.Text(r[0]), a.Text(r[1])}
}

// rangeText spells a range, as dates if they are given.
func rangeText(r Range, dates []string) string {
	if len(dates) != 2 {
		return r.String()
	}
	return fmt.Sprintf("%s to %s", dates[0], dates[1])
}
