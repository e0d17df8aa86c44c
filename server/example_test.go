package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/sugra-go/sugra-api-mcp/gen/client/markets"
	"github.com/sugra-go/sugra-api-mcp/server"
	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
)

// The generated client needs no MCP server. This one talks to the sandbox; for the real API, pass https://sugra.ai.
func Example_goClient() {
	standIn, err := sandbox.New(sandbox.Options{})
	if err != nil {
		log.Fatal(err)
	}
	api := httptest.NewServer(standIn)
	defer api.Close()

	client, _ := markets.NewClient(api.URL, markets.WithRequestEditorFn(func(_ context.Context, req *http.Request) error {
		req.Header.Set("x-api-key", "sugra_example")
		return nil
	}))
	resp, err := client.QuotesSymbolHistorical(context.Background(), "AAPL", &markets.QuotesSymbolHistoricalParams{Limit: new(int64(5))})
	if err != nil {
		panic(err)
	}
	defer resp.Body.Close()

	var reply struct {
		Data struct {
			Symbol string
			Data   []struct{ Close float64 }
		}
	}
	err = json.NewDecoder(resp.Body).Decode(&reply)
	fmt.Println(resp.Status, reply.Data.Symbol, len(reply.Data.Data), err)
	// Output: 200 OK AAPL 5 <nil>
}

// The server can be a handler in a program of your own.
func ExampleNew() {
	cfg, err := server.ConfigFromEnv(func(string) string { return "" }) // or os.Getenv
	if err != nil {
		log.Fatal(err)
	}
	s, err := server.New(cfg)
	if err != nil {
		log.Fatal(err)
	}
	defer s.Close()

	response := httptest.NewRecorder()
	s.Handler().ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/health", nil))
	fmt.Println(response.Code)
	// Output: 200
}
