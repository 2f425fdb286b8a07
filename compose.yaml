x-kermes: &kermes
  build: .
  # As process 1, Node would ignore a signal that comes before its handlers.
  init: true
  restart: unless-stopped
  stop_grace_period: 1m
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    DATABASE_URL: postgresql://kermes:${POSTGRES_PASSWORD:?set it in .env}@postgres/kermes
    KERMES_SECRET: ${KERMES_SECRET:?set it in .env}
    KERMES_PREVIOUS_SECRET: ${KERMES_PREVIOUS_SECRET:-}
    KERMES_PUBLIC_URL: ${KERMES_PUBLIC_URL:-http://127.0.0.1:4000}
    KERMES_TRUSTED_PROXIES: ${KERMES_TRUSTED_PROXIES:-}
    SMTP_URL: ${SMTP_URL:-}

services:
  api:
    <<: *kermes
    command: [serve, --role, api]
    # On loopback, for the proxy that ends TLS.
    ports: ['127.0.0.1:4000:4000']
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:4000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))",
        ]

  worker:
    <<: *kermes
    command: [serve, --role, worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Statements and their details can hold personal data.
    command:
      [
        postgres,
        -c,
        log_min_error_statement=panic,
        -c,
        log_error_verbosity=terse,
        -c,
        random_page_cost=1.1,
      ]
    shm_size: 256mb
    environment:
      POSTGRES_USER: kermes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, kermes]
      interval: 5s

volumes:
  postgres:
