# From the repository's root:
#   docker build -f examples/cluster/Dockerfile -t registry.example.com/plimsoll:0.1.0 .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# With these, the image can check charts and Kustomizations too.
FROM golang:1-bookworm AS renderers
ENV CGO_ENABLED=0
RUN go install helm.sh/helm/v3/cmd/helm@v3.19.0 && go install sigs.k8s.io/kustomize/kustomize/v5@v5.7.1

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=renderers /go/bin/helm /go/bin/kustomize /usr/local/bin/
COPY --from=build /source/target/release/plimsoll /usr/local/bin/plimsoll
# By number, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/plimsoll"]
