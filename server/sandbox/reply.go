package sandbox

import (
	"encoding/json"
	"net/http"
	"time"
)

const source = "Sugra sandbox (synthetic data)"

type reply struct {
	status   int
	body     any
	location string
}

func (r reply) write(w http.ResponseWriter) {
	if r.location != "" {
		w.Header().Set("Location", r.location)
		w.WriteHeader(r.status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(r.body) // fails only if the client has gone
}

func success(body any) reply { return reply{status: http.StatusOK, body: body} }

// refuse makes an error in FastAPI's form.
func refuse(status int, detail any) reply {
	return reply{status: status, body: struct {
		Detail any `json:"detail"`
	}{detail}}
}

type envelope struct {
	Data any `json:"data"`
	Meta any `json:"meta"`
}

type meta struct {
	Endpoint     string    `json:"endpoint"`
	DataTime     time.Time `json:"data_time"`
	ResponseTime time.Time `json:"response_time"`
	Provider     string    `json:"provider"`
	Source       string    `json:"source"`
}

// meta dates everything at midnight, so that a reply stays the same all day.
func (r *request) meta() meta { return meta{r.http.URL.Path, r.today, r.today, "sandbox", source} }

func (r *request) wrap(data any) reply { return success(envelope{data, r.meta()}) }
