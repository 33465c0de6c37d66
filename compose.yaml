# Hearout on PostgreSQL. It needs .env, with POSTGRES_PASSWORD added, and studies/ beside this file.
name: hearout

services:
  hearout:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      HEAROUT_DATABASE_URL: postgresql://hearout@postgres/hearout
      # Apart from the URL, so that no character in it needs escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - ./studies:/data/studies:ro
      - data:/data
      - sandbox:/cache
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hearout
      POSTGRES_DB: hearout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hearout]
      interval: 5s
      retries: 12

volumes:
  data:
  sandbox:
  postgres:
