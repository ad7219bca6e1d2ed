apiVersion: apps/v1
kind: Deployment
metadata:
  name: promptsieve
spec:
  # The autoscaler owns the number of replicas, and keeps at least three.
  selector:
    matchLabels: {app.kubernetes.io/name: promptsieve}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: promptsieve}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/scheme: https
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The drain's delay and its timeout, with a margin.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: promptsieve}
      containers:
        - name: scanserver
          image: promptsieve
          args:
            - serve
            - --grpc-addr=:50051
            - --http-addr=:8080
            - --rules=/etc/promptsieve/rules
            - --tls-cert=/etc/promptsieve/tls/tls.crt
            - --tls-key=/etc/promptsieve/tls/tls.key
            - --drain-delay=5s
            - --drain-timeout=25s
            - --max-memory=1200MiB # Under the container's limit, with a margin.
          # Named one by one, so that a missing key stops the pod. Without it each replica would use its own SQLite.
          env:
            - name: SCANSERVER_DB
              valueFrom:
                secretKeyRef: {name: promptsieve, key: db}
            - name: SCANSERVER_SCAN_TOKEN
              valueFrom:
                secretKeyRef: {name: promptsieve, key: scan-token}
            - name: SCANSERVER_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: promptsieve, key: admin-token}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: https, containerPort: 8080}
          # No probe fails for want of the database: without it, a replica still scans.
          startupProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: rules, mountPath: /etc/promptsieve/rules, readOnly: true}
            - {name: tls, mountPath: /etc/promptsieve/tls, readOnly: true}
      volumes:
        - name: rules
          configMap: {name: promptsieve-rules}
        - name: tls
          secret: {secretName: promptsieve-tls}
