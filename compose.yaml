# Put POSTGRES_PASSWORD (letters and digits) and the bench's own settings in .env, then: docker compose up --build
services:
  bench:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      # Callers come through a bridge, so /mailbox shows only if this is set.
      BENCH_URL: ${BENCH_URL:-http://127.0.0.1:3000}
      BENCH_DATA_DIR: /data
      DATABASE_URL: postgres://bench:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/bench
    # Loopback only: a proxy with TLS goes in front.
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["bench:/data"]
    stop_grace_period: 30s
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bench
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "bench"]
      interval: 2s
      retries: 30

volumes:
  bench:
  postgres:
