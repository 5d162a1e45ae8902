//go:build linux

package rig

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"time"
)

// A Server is nelson-mcp, spoken to in bare lines so that no client library's time is measured.
type Server struct {
	*Child
	rig    *Rig
	lastID int
}

// Args are a tool's arguments.
type Args map[string]string

// A Reply is the answer to one request.
type Reply struct {
	ID    int
	Error *struct{ Message string }
	// Arrived is when its line had been read, and before it was decoded.
	Arrived time.Time `json:"-"`
	Result  struct {
		Tools   []struct{ Name string }
		Content []struct{ Type, Text string }
		IsError bool
		Body    struct {
			Output, Image string
			Data          struct {
				Running bool
				Figures []struct {
					Path        string
					Description struct{ Axes []json.RawMessage }
				}
			}
		} `json:"structuredContent"`
	}
}

// Failure is the text of a refusal or a failed call, and "" for a success.
func (r Reply) Failure() string {
	switch {
	case r.Error != nil:
		return r.Error.Message
	case r.Result.IsError:
		return r.Result.Content[0].Text
	}
	return ""
}

// ServerCommand returns a server on Nelson, with the project as its root.
func (u *User) ServerCommand(options ...string) *exec.Cmd {
	return u.Command(u.rig.Binary, append([]string{"--nelson-path=" + u.rig.Nelson.Executable, "--workspace-root=."}, options...)...)
}

// Serve starts ServerCommand.
func (u *User) Serve(options ...string) *Server { return u.rig.Serve(u.ServerCommand(options...)) }

// Serve starts cmd as a server.
func (r *Rig) Serve(cmd *exec.Cmd) *Server { return &Server{Child: r.Run(cmd), rig: r} }

// Engine returns the server's Nelson, if that runs.
func (s *Server) Engine() (Process, bool) { return s.Find("--noipc") }

// Request returns the line for a request under the next ID. params is JSON.
func (s *Server) Request(method, params string) (line string, id int) {
	s.lastID++
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", s.lastID, method, params), s.lastID
}

// ToolRequest is Request for a tool.
func (s *Server) ToolRequest(tool string, args Args) (line string, id int) {
	arguments, err := json.Marshal(args)
	s.rig.Must(err)
	return s.Request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
}

// Receive reads the next reply.
func (s *Server) Receive() (Reply, error) {
	line, err := s.ReadLine()
	reply := Reply{Arrived: time.Now()}
	if err != nil {
		return reply, fmt.Errorf("waiting for the server: %w", err)
	}
	if err := json.Unmarshal(line, &reply); err != nil {
		return reply, fmt.Errorf("%w in the server's line %.200q", err, line)
	}
	return reply, nil
}

// Exchange sends a line, and returns its reply and the time that took.
func (s *Server) Exchange(line string, id int) (Reply, time.Duration, error) {
	sent := time.Now()
	if err := s.Write(line); err != nil {
		return Reply{}, 0, fmt.Errorf("writing to the server: %w", err)
	}
	reply, err := s.Receive()
	if err == nil && reply.ID != id {
		err = fmt.Errorf("the server answered request %d with the ID %d", id, reply.ID)
	}
	return reply, reply.Arrived.Sub(sent), err
}

// Call calls a tool that has to succeed.
func (s *Server) Call(tool string, args Args) (Reply, time.Duration) {
	reply, took, err := s.Exchange(s.ToolRequest(tool, args))
	s.rig.Must(err)
	if failure := reply.Failure(); failure != "" {
		s.rig.Fatalf("%s %.200v failed: %.1000s", tool, args, failure)
	}
	return reply, took
}

// Timer returns a job for Interleave that times a call.
func (s *Server) Timer(tool string, args Args) func() time.Duration {
	return func() time.Duration {
		_, took := s.Call(tool, args)
		return took
	}
}

// Eval evaluates code that has to succeed.
func (s *Server) Eval(code string) (Reply, time.Duration) {
	return s.Call("evaluate_nelson_code", Args{"code": code})
}

// ListTools does a client's handshake, and returns the time from the server's start to its list of tools.
func (s *Server) ListTools() time.Duration {
	_, _, err := s.Exchange(s.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"rig","version":"1"}}`))
	s.rig.Must(err)
	s.rig.Must(s.Write(`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n"))
	reply, _, err := s.Exchange(s.Request("tools/list", "{}"))
	s.rig.Must(err)
	if len(reply.Result.Tools) == 0 {
		s.rig.Fatal("the server listed no tools:", reply.Failure())
	}
	return reply.Arrived.Sub(s.Started)
}

// NextID is the ID that the next request will have.
func (s *Server) NextID() int { return s.lastID + 1 }
