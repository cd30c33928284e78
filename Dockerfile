FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release

FROM debian:bookworm-slim
RUN useradd --uid 10001 weighroom && install -d -o weighroom -m 700 /data
# For TLS to PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/weighroom /usr/local/bin/
USER 10001
ENV WEIGHROOM_DATABASE=/data/weighroom.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["weighroom"]
