# One node on port 8000:     docker compose up -d
# Three nodes behind TLS:    EUCHRE_DOMAIN=euchre.example.org docker compose up -d proxy

x-node: &node
  build: .
  restart: unless-stopped
  init: true
  depends_on:
    redis:
      condition: service_healthy
  ulimits:
    nofile: 65536

x-node-behind-proxy: &node-behind-proxy
  <<: *node
  profiles: [cluster]
  environment:
    EUCHRE_STORE: redis://redis:6379
    EUCHRE_PUBLIC_URL: https://${EUCHRE_DOMAIN:-localhost}
    EUCHRE_TRUSTED_PROXIES: 172.30.57.254

services:
  euchre:
    <<: *node
    environment:
      EUCHRE_STORE: redis://redis:6379
      EUCHRE_PUBLIC_URL: ${EUCHRE_PUBLIC_URL:-}
    ports: ["8000:8000"]

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Anything less than this can lose a move that was acknowledged.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [rooms:/data]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 30

  node1: *node-behind-proxy
  node2: *node-behind-proxy
  node3: *node-behind-proxy

  proxy:
    image: caddy:2-alpine
    profiles: [cluster]
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    environment:
      EUCHRE_DOMAIN: ${EUCHRE_DOMAIN:-localhost}
      EUCHRE_NODES: node1:8000 node2:8000 node3:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.57.254

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.57.0/24

volumes:
  rooms:
  certificates:
