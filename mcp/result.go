package mcp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/truncate"
	"nelson-mcp/mcp/internal/stdio"
)

// reply is what a tool has to say. Text that is too long is cut for it.
type reply[Data any] struct {
	output string
	// outputCut is set where output was cut already, as it was collected.
	outputCut bool
	// image is the path of the main figure, and pictures are PNGs for image blocks.
	image    string
	pictures [][]byte
	// figures are the paths of all the figures that the call drew.
	figures []string
	data    *Data
}

// result is how a call ended, or how far it has got, in the form that any tool can send.
type result struct {
	// body lacks the commonData.
	body     envelope
	failure  error
	pictures [][]byte
	figures  []string
	notices  []string
	running  *bool
	// undelivered, if set, is called if the client does not get this result.
	undelivered func()
}

// envelope is the JSON that every structured result has. Output is last, since some clients cut off the end of a long result.
type envelope struct {
	Success         bool            `json:"success"`
	Error           string          `json:"error"`
	Data            json.RawMessage `json:"data"`
	Image           string          `json:"image"`
	Duration        float64         `json:"duration"`
	OutputTruncated bool            `json:"output_truncated"`
	ErrorTruncated  bool            `json:"error_truncated"`
	Output          string          `json:"output"`
}

// commonData joins the data of any tool.
type commonData struct {
	Running      *bool         `json:"running,omitempty"`
	Notices      []string      `json:"notices,omitempty"`
	UserFeedback []figure.Note `json:"user_feedback,omitempty"`
}

func (c *call) seconds() float64 { return float64(time.Since(c.began).Microseconds()) / 1e6 }

// conclude journals the end of a call, and returns its result.
func conclude[Data any](c *call, r reply[Data], failure error) result {
	limit := c.server.Options.MaxOutput
	body := envelope{Image: r.image, Duration: c.seconds()}
	if r.data != nil {
		var err error
		body.Data, err = encode(r.data)
		failure = cmp.Or(failure, err)
	}
	body.Output, body.OutputTruncated = truncate.Text(r.output, limit)
	body.OutputTruncated = body.OutputTruncated || r.outputCut
	if body.Success = failure == nil; failure != nil {
		body.Error, body.ErrorTruncated = truncate.Text(failure.Error(), limit)
	}
	c.end(body, failure)
	return result{body: body, failure: failure, pictures: r.pictures, figures: r.figures, notices: c.notices}
}

// addWaiting gives a reply the news and notes that wait for the agent. They wait again if it is not delivered.
func (c *call) addWaiting(ctx context.Context, r result) commonData {
	s := c.server
	var news []string
	putBack := func() {}
	if ctx.Err() == nil { // nobody reads a cancelled call's result
		news, putBack = s.untold.claim()
		c.takeNotes()
	}
	id, notes, undelivered := c.journalID(), c.notes, r.undelivered
	if len(news) > 0 || len(notes) > 0 || undelivered != nil {
		habitual := cancelsEveryCall(c.request.ClientInfo())
		stdio.OnDelivery(ctx, func(delivery stdio.Delivery) {
			if delivery == stdio.CancelledLate && habitual {
				return
			}
			s.journal.settleNotes(id, notes, delivery == stdio.Sent)
			if delivery != stdio.Sent {
				putBack()
				if undelivered != nil {
					undelivered()
				}
			}
		})
	}
	return commonData{Running: r.running, Notices: append(news, r.notices...), UserFeedback: notes}
}

// respond builds the reply to c's request.
func (c *call) respond(ctx context.Context, r result, unstructured bool) (*sdk.CallToolResult, error) {
	common := c.addWaiting(ctx, r)
	response := &sdk.CallToolResult{IsError: r.failure != nil}
	var text string
	if unstructured {
		text = plainText(r.body, common)
	} else {
		shared, err := encode(common)
		if err != nil {
			return nil, err
		}
		r.body.Data = joinObjects(shared, r.body.Data)
		encoded, err := encode(r.body)
		if err != nil {
			return nil, err
		}
		response.StructuredContent, text = encoded, string(encoded)
	}
	response.Content = []sdk.Content{&sdk.TextContent{Text: text}}
	for _, picture := range r.pictures {
		response.Content = append(response.Content, &sdk.ImageContent{MIMEType: "image/png", Data: picture})
	}
	return response, nil
}

func plainText(body envelope, common commonData) string {
	parts := append([]string{body.Output + body.Error}, common.Notices...)
	for _, note := range common.UserFeedback {
		parts = append(parts, "user_feedback: "+note.String())
	}
	return strings.Join(parts, "\n\n")
}

// joinObjects returns one JSON object with the fields of both. The second may be nil.
func joinObjects(first, second json.RawMessage) json.RawMessage {
	switch empty := len("{}"); {
	case len(second) <= empty:
		return first
	case len(first) <= empty:
		return second
	default:
		return slices.Concat(first[:len(first)-1], []byte(","), second[1:])
	}
}

// encode leaves < and > as they are, since a model reads this JSON as text.
func encode[T any](value T) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}
