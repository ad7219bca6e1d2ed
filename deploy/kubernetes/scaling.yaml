apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: promptsieve
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: promptsieve}
  minReplicas: 3
  # Each replica opens up to 10 connections, and PostgreSQL allows 100 by default.
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: promptsieve
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: promptsieve}
