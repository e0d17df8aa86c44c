package app

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"maps"
	"math/big"
	"net/http"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const tokenLife = time.Hour

type signer struct {
	id  string
	key *rsa.PrivateKey
}

// A Token is an access token to be issued.
type Token struct {
	AppURL string // where the App is served, which gives the issuer and the audience
	User   int64
	// Claims and Header replace the usual values. A nil value removes one.
	Claims, Header map[string]any
}

// Issue signs a token that lasts an hour.
func (a *App) Issue(t Token) string {
	claims := jwt.MapClaims{
		"iss": t.AppURL, "aud": t.AppURL + "/mcp", "sub": strconv.FormatInt(t.User, 10), "jti": rand.Text(),
		"exp": time.Now().Add(tokenLife).Unix(), "scope": "sugra:read offline_access",
	}
	override(claims, t.Claims)
	id, _ := claims["jti"].(string)

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.grants[id] == nil {
		a.grants[id] = &grant{user: t.User}
	}
	signers := a.published()
	newest := signers[len(signers)-1]
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, claims)
	token.Header["kid"] = newest.id
	override(token.Header, t.Header)
	return must(token.SignedString(newest.key))
}

func override(values, changes map[string]any) {
	maps.Copy(values, changes)
	maps.DeleteFunc(values, func(_ string, value any) bool { return value == nil })
}

// Revoke makes the activity check refuse a token with that code, such as "token_revoked". It reports whether the
// token was issued here.
func (a *App) Revoke(token, code string) bool {
	claims := jwt.MapClaims{}
	_, _, err := jwt.NewParser().ParseUnverified(token, claims)
	id, _ := claims["jti"].(string)

	a.mu.Lock()
	defer a.mu.Unlock()
	if err != nil || a.grants[id] == nil {
		return false
	}
	a.grants[id].refusal = code
	return true
}

// Rotate signs with a new key from now on. The older ones stay published until Retire.
func (a *App) Rotate() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.signers = append(a.signers, newSigner())
}

// Retire withdraws every key but the newest.
func (a *App) Retire() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.signers = a.signers[max(len(a.signers)-1, 0):]
}

// published makes the first key when it is needed, since that is slow. The caller holds a.mu.
func (a *App) published() []signer {
	if a.signers == nil {
		a.signers = []signer{newSigner()}
	}
	return a.signers
}

func newSigner() signer { return signer{rand.Text(), must(rsa.GenerateKey(rand.Reader, 2048))} }

func (a *App) serveJWKS(w http.ResponseWriter, _ *http.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	encode := func(n *big.Int) string { return base64.RawURLEncoding.EncodeToString(n.Bytes()) }
	var keys []map[string]string
	for _, s := range a.published() {
		keys = append(keys, map[string]string{
			"kty": "RSA", "use": "sig", "alg": "RS256", "kid": s.id, "n": encode(s.key.N), "e": encode(big.NewInt(int64(s.key.E))),
		})
	}
	writeJSON(w, http.StatusOK, map[string]any{"keys": keys})
}

// must is for what fails only through a mistake in the program, such as a claim that JSON cannot hold.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
