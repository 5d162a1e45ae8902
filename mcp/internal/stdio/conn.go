package stdio

import (
	"container/list"
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A conn is the state of one client: its unanswered calls, and the SDK sessions
// that run them.
type conn struct {
	ctx    context.Context
	server *mcp.Server
	out    *output
	opts   Options
	// recorded input is a file. It can wait at a limit, since nobody is there to
	// send a ping or a cancellation. A live client is refused instead.
	recorded bool

	// Only the goroutine that reads the input uses these.
	legacy, stateless *sdkSession

	mu         sync.Mutex
	changed    *sync.Cond // on mu: a call or a batch has ended, or ctx has
	unanswered int
	batched    int
	aliases    int
	byClientID map[string]*call            // for cancellation; the latest wins
	bySDKID    map[jsonrpc.ID]*call        // running calls, for their responses
	byExtra    map[*mcp.RequestExtra]*call // running calls, for supervise

	// lately holds the last answered calls that have a receipt: a cancellation may have crossed the answer.
	lately []*call

	handshakes, protocol, tools, ordered, subscriptions lane
}

// A call is a request that is owed an answer.
type call struct {
	request
	reply   func(answer []byte)
	session *sdkSession
	lane    *lane
	arrived time.Time

	// The conn's mutex guards the rest.
	place     *list.Element // in the lane's queue, while it waits
	sdkID     jsonrpc.ID
	extra     *mcp.RequestExtra // the one value that the SDK passes through to a handler
	cancelled bool
	interrupt context.CancelFunc // of its handler, once that runs
	answered  bool
	receipt   Receipt
}

func (k *call) size() int { return len(k.id) + len(k.method) + len(k.params) }

func newConn(ctx context.Context, server *mcp.Server, out *output, opts Options, recorded bool) *conn {
	c := &conn{
		ctx: ctx, server: server, out: out, opts: opts, recorded: recorded,
		byClientID:    map[string]*call{},
		bySDKID:       map[jsonrpc.ID]*call{},
		byExtra:       map[*mcp.RequestExtra]*call{},
		handshakes:    lane{width: 1},
		protocol:      lane{width: maxConcurrent},
		tools:         lane{width: maxConcurrent},
		ordered:       lane{width: 1},
		subscriptions: lane{width: maxSubscriptions},
	}
	c.changed = sync.NewCond(&c.mu)
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.changed.Broadcast()
	})
	return c
}

// await blocks until ready holds or the connection ends. The caller holds mu.
func (c *conn) await(ready func() bool) {
	for !ready() && c.ctx.Err() == nil {
		c.changed.Wait()
	}
}

func (c *conn) laneFor(req request) *lane {
	switch {
	case req.method == methodInitialize:
		return &c.handshakes
	case req.method == methodListen:
		return &c.subscriptions
	case req.method != methodCallTool:
		return &c.protocol
	case c.opts.Ordered(req.subject):
		return &c.ordered
	default:
		return &c.tools
	}
}

// accept starts a call, queues it or refuses it.
func (c *conn) accept(req request, reply func([]byte)) {
	s, err := c.sessionFor(req)
	if err != nil {
		reply(failure(req.id, req.explain(err)))
		return
	}
	k := &call{request: req, reply: reply, session: s, lane: c.laneFor(req), arrived: time.Now()}

	c.mu.Lock()
	if refusal := c.findRoom(k); refusal != nil {
		c.mu.Unlock()
		reply(failure(req.id, refusal))
		return
	}
	c.unanswered++
	s.users++
	c.byClientID[string(k.id)] = k
	startNow := k.lane.enter(k)
	c.mu.Unlock()

	if startNow {
		c.start(k)
	}
	if req.method == methodInitialize {
		c.finishHandshake(s)
	}
}

// findRoom waits until k fits its lane, or refuses it. The caller holds mu.
func (c *conn) findRoom(k *call) *jsonrpc.Error {
	if k.lane == &c.subscriptions && k.lane.running == k.lane.width {
		return invalidRequest("Open subscriptions are at the limit of %d; cancel one", maxSubscriptions)
	}
	// Protocol requests take no time, so waiting for them holds nothing up.
	if c.recorded || k.lane == &c.protocol {
		c.await(func() bool { return k.lane.hasRoom(k) })
	}
	if !k.lane.hasRoom(k) {
		return invalidRequest("Waiting calls are at the limit of %d, or %d MiB; wait for their answers",
			maxWaiting, maxWaitingBytes>>20)
	}
	return nil
}

// start hands k to the SDK, under the client's id where that is free: a
// subscription quotes it. Hand-written input often uses one id throughout.
func (c *conn) start(k *call) {
	id := sdkID(k.id)
	extra := new(mcp.RequestExtra)
	c.mu.Lock()
	for !id.IsValid() || c.bySDKID[id] != nil {
		c.aliases++
		id = sdkID(fmt.Appendf(nil, `"alias %d"`, c.aliases))
	}
	k.sdkID, k.extra = id, extra
	c.bySDKID[id], c.byExtra[extra] = k, k
	c.mu.Unlock()
	k.session.deliver(&jsonrpc.Request{ID: id, Method: k.method, Params: k.params, Extra: extra})
}

// respond passes on a response from the SDK.
func (c *conn) respond(response *jsonrpc.Response) {
	c.mu.Lock()
	k := c.bySDKID[response.ID]
	c.mu.Unlock()
	if k != nil {
		c.finish(k, response)
	}
}

// finish answers a running call, once, and starts the next in its lane.
func (c *conn) finish(k *call, response *jsonrpc.Response) {
	c.mu.Lock()
	again := k.answered
	k.answered = true
	c.mu.Unlock()
	if again {
		return
	}
	k.reply(k.response(response))

	c.mu.Lock()
	c.settleReceipt(k, response.Error == nil)
	delete(c.bySDKID, k.sdkID)
	delete(c.byExtra, k.extra)
	next := k.lane.leave()
	c.forget(k)
	c.mu.Unlock()
	if next != nil && c.ctx.Err() == nil {
		c.start(next)
	}
}

// forget drops an answered call. The caller holds mu.
func (c *conn) forget(k *call) {
	if c.byClientID[string(k.id)] == k {
		delete(c.byClientID, string(k.id))
	}
	k.session.release()
	c.unanswered--
	c.changed.Broadcast()
}

// notify acts on a notification. The server has no use for any but these two.
func (c *conn) notify(req request) {
	switch req.method {
	case methodCancelled:
		c.cancel(req.cancels)
	case methodInitialized:
		if s := c.legacy; s != nil && s.awaitsInitialized {
			s.awaitsInitialized = false
			s.deliver(&jsonrpc.Request{Method: req.method, Params: req.params})
		}
	}
}

// cancel interrupts a running call, or answers a waiting one without running it.
func (c *conn) cancel(id json.RawMessage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch k := c.byClientID[string(id)]; {
	case k == nil:
		c.revokeReceipt(id)
	case k.place == nil:
		k.cancel()
	default:
		k.lane.withdraw(k)
		c.mu.Unlock()
		k.reply(failure(k.id, cancelled()))
		c.mu.Lock()
		c.forget(k)
	}
}

// cancel ends the handler's context, now or when it starts. The caller holds mu.
func (k *call) cancel() {
	k.cancelled = true
	if k.interrupt != nil {
		k.interrupt()
	}
}

// drain waits for every answer. Subscriptions end only when told to, and last,
// so that they miss nothing.
func (c *conn) drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.await(func() bool { return c.unanswered == c.subscriptions.running })
	for _, k := range c.bySDKID {
		k.cancel()
	}
	c.await(func() bool { return c.unanswered == 0 })
}

// supervise is the middleware around each handler. It lets the handler be
// cancelled, and sees that its call is answered whatever it does.
func (c *conn) supervise(next mcp.MethodHandler) mcp.MethodHandler {
	return func(sdkCtx context.Context, method string, req mcp.Request) (result mcp.Result, err error) {
		defer func() {
			if value := recover(); value != nil {
				c.opts.Logger.Error("handler panicked", "method", method, "panic", value, "stack", string(debug.Stack()))
				result, err = nil, fmt.Errorf("internal error in %s, please report it: %v", method, value)
			}
		}()
		ctx, interrupt := context.WithCancel(sdkCtx)
		defer interrupt()
		defer context.AfterFunc(c.ctx, interrupt)()

		c.mu.Lock()
		k := c.byExtra[req.GetExtra()]
		if k != nil {
			k.interrupt = interrupt
			ctx = context.WithValue(ctx, callKey{}, runningCall{c, k})
			if k.cancelled {
				interrupt()
			}
		}
		c.mu.Unlock()
		if k != nil {
			// The SDK ends its context when it is done with a call. If it could not
			// encode the result (a NaN, say), that is all it does.
			context.AfterFunc(sdkCtx, func() { c.finish(k, unencodable) })
		}
		return next(ctx, method, req)
	}
}

var unencodable = &jsonrpc.Response{
	Error: newError(jsonrpc.CodeInternalError, "The result could not be encoded as JSON"),
}
