package stdio

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"time"
)

// maxLately bounds the answered calls whose cancellation is still understood.
const maxLately = 32

// Delivery is what became of a call's result.
type Delivery int

const (
	// Sent may still be followed by CancelledLate.
	Sent Delivery = iota
	// Lost means that the call was cancelled or failed first, or that the write did.
	Lost
	// CancelledLate means that the client cancelled a call that had been answered.
	// The two may have crossed, or it may cancel every call as a habit.
	CancelledLate
)

// A Receipt is told what became of a call's result. It must not block.
type Receipt func(Delivery)

type callKey struct{}

type runningCall struct {
	conn *conn
	call *call
}

// Arrival returns when the call whose handler was given ctx was read, which may be long before its turn came.
func Arrival(ctx context.Context) time.Time {
	if running, ok := ctx.Value(callKey{}).(runningCall); ok {
		return running.call.arrived
	}
	return time.Now()
}

// OnDelivery sets the receipt of the call whose handler was given ctx.
func OnDelivery(ctx context.Context, receipt Receipt) {
	running, ok := ctx.Value(callKey{}).(runningCall)
	if !ok {
		receipt(Lost)
		return
	}
	running.conn.mu.Lock()
	defer running.conn.mu.Unlock()
	running.call.receipt = receipt
}

// settleReceipt follows the answer to k. The caller holds mu.
func (c *conn) settleReceipt(k *call, hadResult bool) {
	if k.receipt == nil {
		return
	}
	// A write that fails ends the context.
	if !hadResult || k.cancelled || c.ctx.Err() != nil {
		k.receipt(Lost)
		return
	}
	k.receipt(Sent)
	c.lately = append(c.lately[max(0, len(c.lately)+1-maxLately):], &call{request: request{id: k.id}, receipt: k.receipt})
}

// revokeReceipt follows the cancellation of a call that has been answered. The caller holds mu.
func (c *conn) revokeReceipt(id json.RawMessage) {
	for i, k := range slices.Backward(c.lately) {
		if bytes.Equal(k.id, id) {
			c.lately = slices.Delete(c.lately, i, i+1)
			k.receipt(CancelledLate)
			return
		}
	}
}
