package engine

import "context"

// Opening a figure costs Nelson more than drawing and saving it, so after a
// plot an empty one is left open for the next. Code must not be able to tell:
// the figure is closed first, unless the code only computes or is a plot that
// would have opened just such a figure itself.
type spareFigure struct {
	open bool
	// used is set if the last call drew on it, and wanted if that call could have.
	used, wanted bool
}

// offerSpare lets a call have the spare figure, leaves it open behind the call's back, or closes it.
func (s *session) offerSpare(ctx context.Context, code reach, plotting bool) error {
	wasOpen, wanted := s.spare.open, plotting && code == implicitFigure
	s.spare = spareFigure{open: wasOpen && code == variablesOnly, used: wasOpen && wanted, wanted: wanted}
	if !wasOpen || s.spare.open || wanted {
		return nil
	}
	_, err := s.callHelper(ctx, "nmcp_close")
	return err
}

// closeFigures ends a plot. One that could have used a spare figure suggests that the next can.
// If the interpreter is gone, the next call finds out.
func (s *session) closeFigures(ctx context.Context) {
	s.figures = figureState{}
	if s.spare.wanted {
		ready, _ := s.callHelper(ctx, "nmcp_spare", flagLiteral(s.spare.used))
		s.spare.open = len(ready) > 0
	}
	if s.spare.open {
		return
	}
	if _, err := s.callHelper(ctx, "nmcp_close"); err != nil && ctx.Err() != nil {
		s.stop() // figures that will not close would hold up every later plot
	}
}
