# kubectl apply -k deploy/kubernetes, once the Secrets of docs/deploy.md exist.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - services.yaml
  - scaling.yaml
  - rules.yaml
images:
  # No image is published: build the Dockerfile, and name your own here.
  - name: promptsieve
    newName: registry.example.com/promptsieve
    newTag: "1"
