FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETOS TARGETARCH VERSION=dev
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY NOTICE ./
COPY cmd cmd
COPY gen gen
COPY internal internal
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/scanserver ./cmd/scanserver \
    && cat NOTICE internal/document/pdfium/LICENSES.txt > /out/NOTICE \
    && mkdir /out/data

# The authorities are for OTLP and database connections, if any are configured.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/scanserver /out/NOTICE /
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# Off loopback, the server starts only with a scan token, and with TLS or SCANSERVER_PLAINTEXT=true.
ENV SCANSERVER_GRPC_ADDR=:50051 SCANSERVER_HTTP_ADDR=:8080 SCANSERVER_DATA_DIR=/data
# "docker stop" kills after 10 seconds, and the last telemetry may take 3.
ENV SCANSERVER_DRAIN_TIMEOUT=6s
VOLUME /data
EXPOSE 50051 8080
ENTRYPOINT ["/scanserver"]
CMD ["serve"]
