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

// A Receipt is told whether the client got a call's result. After true it may
// be told false, if the client cancelled the call while the result was on its
// way. It must not block.
type Receipt func(delivered bool)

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
		receipt(false)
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
	delivered := hadResult && !k.cancelled && c.ctx.Err() == nil
	k.receipt(delivered)
	if delivered {
		c.lately = append(c.lately[max(0, len(c.lately)+1-maxLately):], &call{request: request{id: k.id}, receipt: k.receipt})
	}
}

// revokeReceipt follows the cancellation of a call that has been answered. The caller holds mu.
func (c *conn) revokeReceipt(id json.RawMessage) {
	for i, k := range slices.Backward(c.lately) {
		if bytes.Equal(k.id, id) {
			c.lately = slices.Delete(c.lately, i, i+1)
			k.receipt(false)
			return
		}
	}
}
