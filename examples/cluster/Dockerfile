# From the repository's root:
#   docker build -f examples/cluster/Dockerfile -t registry.example.com/plimsoll:0.1.0 .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /source/target/release/plimsoll /usr/local/bin/plimsoll
# By number, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/plimsoll"]
