# Put the token in .env beside this file, and run: docker compose up -d --build
services:
  turncaller:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      # This wins over .env, so the database is always on the volume.
      TURNCALLER_DATABASE: /data/turncaller.db
    volumes:
      - data:/data

volumes:
  data:
    name: turncaller # the same volume as in the docker commands of docs/hosting.md
