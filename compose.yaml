# Put the token in .env beside this file, and run: docker compose up -d --build
# For PostgreSQL, also uncomment the last two lines of .env. docs/hosting.md has the details.
services:
  turncaller:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      # This wins over .env. Left empty, it is turncaller.db in the working folder, which is the volume.
      TURNCALLER_DATABASE: ${POSTGRES_PASSWORD:+postgresql://turncaller@postgres/turncaller}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: turncaller
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, turncaller]
      interval: 5s

volumes:
  data:
    name: turncaller # the same volume as in `docker run -v turncaller:/data`
  postgres:
