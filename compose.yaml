# The server on HTTP, at http://127.0.0.1:8001/mcp:
#
#   docker compose up -d
#   SUGRA_MCP_REDIS_URL=redis://redis:6379 docker compose --profile redis up -d
name: sugra-api-mcp

services:
  mcp:
    image: sugra-api-mcp
    pull_policy: build
    build:
      context: .
      args:
        VERSION: ${VERSION:-dev}
    command: [--transport, streamable-http, --host, 0.0.0.0, --port, "8001"]
    ports:
      # Loopback only: put a proxy with TLS in front, as in docs/self-hosting.md.
      - 127.0.0.1:8001:8001
    # Each comes from your shell or from .env. docs/configuration.md explains them.
    environment:
      # Over HTTP each request brings its own key. This one is used only with the switch below it,
      # which lets anyone who reaches the port spend it.
      - SUGRA_API_KEY
      - SUGRA_MCP_KEY_FALLBACK
      - INTERNAL_API_TOKEN
      - SUGRA_AGENT_INTERNAL_TOKEN
      - SUGRA_API_BASE
      - SUGRA_APP_URL
      - SUGRA_CACHE_TTL
      - SUGRA_JWKS_URL
      - SUGRA_MCP_ALLOWED_HOSTS
      - SUGRA_MCP_ALLOWED_ORIGINS
      - SUGRA_MCP_HELD_MB
      - SUGRA_MCP_KEY_LIMIT_PER_DAY
      - SUGRA_MCP_KEY_LIMIT_PER_MINUTE
      - SUGRA_MCP_LIMITS
      - SUGRA_MCP_MEMORY_MB
      - SUGRA_MCP_METRICS_ADDR
      - SUGRA_MCP_PUBLIC_URL
      - SUGRA_MCP_REDIS_URL
      - SUGRA_MCP_SERVER_VERSION
      - SUGRA_MCP_TRUST_PROXY_HEADERS
      - SUGRA_MCP_UI_WIDGETS
      - SUGRA_MCP_UNCHECKED_PARAMS
      - SUGRA_TIMEOUT
      - SUGRA_TOOL_DEADLINE
    # One and a half times SUGRA_MCP_MEMORY_MB, which is 512 by default. Change the two together.
    mem_limit: ${MEM_LIMIT:-768m}
    healthcheck:
      test: [CMD, /sugra-api-mcp, healthcheck, --host, 127.0.0.1, --port, "8001"]
      interval: 10s
      timeout: 5s
      retries: 3
    # Draining takes up to SUGRA_TOOL_DEADLINE (40 s) and 5 s more. Raise this with that, or with SUGRA_TIMEOUT.
    stop_grace_period: 60s
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # Shares limits and held replies among replicas. Everything in it expires, so nothing is saved.
  # The server makes room for replies itself; a policy that evicts could drop the counters of the limits.
  redis:
    profiles: [redis]
    image: redis:8-alpine
    command: [redis-server, --save, "", --maxmemory, 1gb, --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 10s
    restart: unless-stopped
