package config

import (
	"strings"
	"testing"
	"time"
)

func from(env map[string]string) (Config, error) {
	return FromEnv(func(name string) string { return env[name] })
}

func TestDefaults(t *testing.T) {
	c, err := from(map[string]string{"SUGRA_API_BASE": " ", "SUGRA_API_KEY": " sugra_k\n", "SUGRA_APP_URL": "http://app.test/"})
	if err != nil || c.APIKey != "sugra_k" || c.APIBase != "https://sugra.ai" || c.JWKSURL != "http://app.test/oauth/jwks.json" ||
		c.Timeout != 30*time.Second || c.ToolDeadline != 40*time.Second || c.CacheTTL != time.Minute || c.KeyFallback {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestDeadlineFollowsALongTimeout(t *testing.T) {
	if c, _ := from(map[string]string{"SUGRA_TIMEOUT": "60.5"}); c.ToolDeadline != 70500*time.Millisecond {
		t.Errorf("the deadline is %v", c.ToolDeadline)
	}
}

func TestSwitches(t *testing.T) {
	for value, want := range map[string]bool{"1": true, "TRUE": true, "Yes": true, "on": true, "0": false, "False": false, "off": false, "": false} {
		if c, err := from(map[string]string{"SUGRA_MCP_LIMITS": value}); err != nil || c.Limits != want {
			t.Errorf("%q gave %v, %v", value, c.Limits, err)
		}
	}
}

func TestBadValueIsNamedButNotShown(t *testing.T) {
	for name, values := range map[string][]string{
		"SUGRA_TIMEOUT":               {"soon", "-7", "NaN", "Inf", "0.0000", "30s"},
		"SUGRA_CACHE_TTL":             {"-7"},
		"SUGRA_API_BASE":              {"sugra.ai", "ftp://x", "https://u:secret@x", "https://x?a"},
		"SUGRA_MCP_KEY_FALLBACK":      {"maybe"},
		"SUGRA_MCP_KEY_LIMIT_PER_DAY": {"1.5", "-7"},
		"SUGRA_MCP_REDIS_URL":         {"http://:secret@x"},
		"SUGRA_MCP_METRICS_ADDR":      {"7777"},
		"SUGRA_MCP_ALLOWED_HOSTS":     {"a.test,https://b.test"},
		"SUGRA_MCP_ALLOWED_ORIGINS":   {"a.test", "https://a.test/path"},
		"INTERNAL_API_TOKEN":          {"sécret"},
	} {
		for _, value := range values {
			if _, err := from(map[string]string{name: value}); err == nil || !strings.HasPrefix(err.Error(), name) || strings.Contains(err.Error(), value) {
				t.Errorf("%s=%s gave %v", name, value, err)
			}
		}
	}
}
