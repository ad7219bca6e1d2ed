# For HTTP and the review page. It balances connections, so a gRPC client would stay on one replica.
apiVersion: v1
kind: Service
metadata:
  name: promptsieve
spec:
  selector: {app.kubernetes.io/name: promptsieve}
  ports:
    - {name: https, port: 8080, targetPort: https, appProtocol: https}
---
# For gRPC. Its name resolves to every ready replica, so that a client or a proxy can balance calls.
apiVersion: v1
kind: Service
metadata:
  name: promptsieve-grpc
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: promptsieve}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
