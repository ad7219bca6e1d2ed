apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: promptsieve
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: promptsieve}
  minReplicas: 3
  # Each replica opens up to 5 connections, and PostgreSQL allows 97 by default. In a rollout,
  # 8 may be draining beside 8 new ones and a surge of 1, which makes 85.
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
