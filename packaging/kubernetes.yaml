# Two servers, each with an address and a volume of its own. Set the image to yours, from Containerfile.
# For another, raise `replicas` and copy a LoadBalancer. docs/deploying.md says why it has this shape.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: wingmate
spec:
  replicas: 2
  serviceName: wingmate
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: wingmate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: wingmate}
    spec:
      # Kubernetes would set variables of its own, such as WINGMATE_PORT, for each Service.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: wingmate}
      containers:
        - name: server
          image: registry.example.org/wingmate-server:0.2.0
          env:
            - name: WINGMATE_NAME
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
            - {name: WINGMATE_DRAIN_SECONDS, value: "10"}
          ports:
            - {name: game, containerPort: 24680, protocol: UDP}
            - {name: metrics, containerPort: 24681}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          resources:
            # A limit on CPU would make ticks late.
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: state, mountPath: /var/lib/wingmate}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          # The leaderboards take up to 700 MB, with the usual replay_megabytes.
          requests: {storage: 1Gi}
---
# For Prometheus, inside the cluster.
apiVersion: v1
kind: Service
metadata:
  name: wingmate
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: wingmate}
  ports:
    - {name: metrics, port: 24681}
---
apiVersion: v1
kind: Service
metadata:
  name: wingmate-0
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  publishNotReadyAddresses: true
  selector: {statefulset.kubernetes.io/pod-name: wingmate-0}
  ports:
    - {name: game, port: 24680, protocol: UDP}
---
apiVersion: v1
kind: Service
metadata:
  name: wingmate-1
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  publishNotReadyAddresses: true
  selector: {statefulset.kubernetes.io/pod-name: wingmate-1}
  ports:
    - {name: game, port: 24680, protocol: UDP}
