package server

import (
	"encoding/json"
	"net/http"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// export answers with the decisions as labelled JSON Lines.
func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	if err := (endpoint{query: &pb.GetSourceRequest{}}).checkQuery(r); err != nil {
		return err
	}
	lines, begun := json.NewEncoder(w), false
	lines.SetEscapeHTML(false)
	begin := func() {
		begun = true
		w.Header().Set("Content-Type", "application/jsonl")
		w.Header().Set("Content-Disposition", `attachment; filename="decisions.jsonl"`)
		w.Header().Set("Cache-Control", "no-store")
		s.limitWrite(w)
	}
	err := s.store.Export(r.Context(), r.URL.Query().Get("source"), func(x quarantine.Example) error {
		begin()
		return lines.Encode(x)
	})
	switch {
	case err == nil:
		begin()
	case begun: // Break the connection, or a part would pass for the whole.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Unix(1, 0)) // Fails only once the caller has gone.
	}
	return err
}
