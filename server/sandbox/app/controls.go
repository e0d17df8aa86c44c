package app

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
)

// serveToken takes user (1), and optionally audience and scope.
func (a *App) serveToken(w http.ResponseWriter, r *http.Request) {
	user, err := strconv.ParseInt(cmp.Or(r.FormValue("user"), "1"), 10, 64)
	if err != nil {
		refuse(w, http.StatusBadRequest, "user must be a whole number")
		return
	}
	claims := map[string]any{}
	for field, claim := range map[string]string{"audience": "aud", "scope": "scope"} {
		if value := r.FormValue(field); value != "" {
			claims[claim] = value
		}
	}
	writeJSON(w, http.StatusOK, struct {
		Token   string  `json:"access_token"`
		Type    string  `json:"token_type"`
		Seconds float64 `json:"expires_in"`
	}{a.Issue(Token{AppURL: ownURL(r), User: user, Claims: claims}), "Bearer", tokenLife.Seconds()})
}

// serveRevoke takes token, and optionally the code to refuse it with.
func (a *App) serveRevoke(w http.ResponseWriter, r *http.Request) {
	if !a.Revoke(r.FormValue("token"), cmp.Or(r.FormValue("code"), "token_revoked")) {
		refuse(w, http.StatusBadRequest, "token must be one that this sandbox issued")
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

// serveRotate withdraws the older keys too if retire is true.
func (a *App) serveRotate(w http.ResponseWriter, r *http.Request) {
	if a.Rotate(); r.FormValue("retire") == "true" {
		a.Retire()
	}
	w.WriteHeader(http.StatusNoContent)
}

// serveOutage takes part and status.
func (a *App) serveOutage(w http.ResponseWriter, r *http.Request) {
	part := Part(r.FormValue("part"))
	status, err := strconv.Atoi(r.FormValue("status"))
	switch {
	case !slices.Contains([]Part{JWKS, Activity, KeyLookup}, part):
		refuse(w, http.StatusBadRequest, "part must be jwks, activity or key")
	case err != nil || status != 0 && (status < 400 || status > 599):
		refuse(w, http.StatusBadRequest, "status must be from 400 to 599, or 0 to end the outage")
	default:
		a.Fail(part, status)
		w.WriteHeader(http.StatusNoContent)
	}
}
