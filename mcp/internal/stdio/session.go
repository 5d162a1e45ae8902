package stdio

import (
	"context"
	"io"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	// assumedRevision is spoken to a client that names none.
	assumedRevision = "2025-11-25"
	// codeRejected tells the SDK that a write was refused but the connection holds.
	codeRejected = -32005
)

// A sdkSession is the SDK's view of a conn: both an mcp.Transport and its
// mcp.Connection.
//
// The SDK fixes a session's revision at its first request, and refuses calls
// before initialize and any initialize after that. So a conn opens one session
// for each handshake, one for stateless requests, and one that needs no
// handshake for calls that come without.
type sdkSession struct {
	conn  *conn
	sdk   *mcp.ServerSession
	inbox chan jsonrpc.Message
	ctx   context.Context
	end   context.CancelFunc

	awaitsInitialized bool
	// users counts its unanswered calls, plus one while it takes new ones.
	// The conn's mutex guards it.
	users int
}

func (c *conn) sessionFor(req request) (*sdkSession, error) {
	var err error
	switch {
	case req.method == methodInitialize:
		return c.openSession(nil)
	case req.stateless:
		if c.stateless == nil {
			c.stateless, err = c.openSession(nil)
		}
		return c.stateless, err
	case c.legacy == nil:
		c.legacy, err = c.openSession(&mcp.ServerSessionState{
			InitializeParams:  &mcp.InitializeParams{ProtocolVersion: assumedRevision, Capabilities: &mcp.ClientCapabilities{}},
			InitializedParams: &mcp.InitializedParams{},
		})
	}
	return c.legacy, err
}

func (c *conn) openSession(state *mcp.ServerSessionState) (*sdkSession, error) {
	s := &sdkSession{conn: c, inbox: make(chan jsonrpc.Message), users: 1}
	s.ctx, s.end = context.WithCancel(c.ctx)
	var err error
	if s.sdk, err = c.server.Connect(s.ctx, s, &mcp.ServerSessionOptions{State: state}); err != nil {
		s.end()
		return nil, err
	}
	return s, nil
}

// finishHandshake waits for the answer to initialize. If that succeeded, s
// takes the calls that follow.
func (c *conn) finishHandshake(s *sdkSession) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.await(func() bool { return c.handshakes.running == 0 })
	spare := s
	if s.sdk.InitializeParams() != nil {
		s.awaitsInitialized = true
		spare, c.legacy = c.legacy, s
	}
	if spare != nil {
		spare.release()
	}
}

// release ends s after its last user. The caller holds the conn's mutex.
func (s *sdkSession) release() {
	if s.users--; s.users == 0 {
		s.end()
	}
}

func (s *sdkSession) deliver(message jsonrpc.Message) {
	select {
	case s.inbox <- message:
	case <-s.ctx.Done():
	}
}

func (s *sdkSession) Connect(context.Context) (mcp.Connection, error) { return s, nil }

func (s *sdkSession) Read(context.Context) (jsonrpc.Message, error) {
	select {
	case message := <-s.inbox:
		return message, nil
	case <-s.ctx.Done():
		return nil, io.EOF
	}
}

func (s *sdkSession) Write(_ context.Context, message jsonrpc.Message) error {
	switch message := message.(type) {
	case *jsonrpc.Response:
		s.conn.respond(message)
	case *jsonrpc.Request:
		if message.IsCall() {
			return newError(codeRejected, "the server sends no requests to the client")
		}
		line, err := jsonrpc.EncodeMessage(message)
		if err != nil {
			return newError(codeRejected, "%v", err)
		}
		s.conn.out.send(line)
	}
	return nil
}

func (s *sdkSession) Close() error {
	s.end()
	return nil
}

func (s *sdkSession) SessionID() string { return "" }
