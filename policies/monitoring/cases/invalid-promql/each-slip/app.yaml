apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {name: till}
spec:
  groups:
    - name: till
      rules:
        - alert: Alert0
          expr: sum(rate(orders_total[5m]) > 0 # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert1
          expr: up{job=till} == 0 # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert2
          expr: rate(orders_total[5 m]) > 0 # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert3
          expr: up == 0 and # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert4
          expr: orders_total > # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert5
          expr: sum(up) by job # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert6
          expr: up = 0 # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert7
          expr: '' # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert8
          expr: up{job="till" shop="a"} # expect: invalid-promql error "in PrometheusRule till is not valid PromQL"
        - alert: Alert9
          expr: up{path=~"a\.b"} # expect: invalid-promql error "an unknown escape"
        - alert: Alert10
          expr: max_over_time(rate(orders_total[5m])[1h]) # expect: invalid-promql error "from `])` on"
        - alert: Alert11
          expr: sum(up) offset 5m # expect: invalid-promql error "from `offset 5m` on"
        - alert: Alert12
          expr: rate(orders_total[30m1h]) # expect: invalid-promql error "from `30m1h])` on"
        - alert: Alert13
          expr: topk(up) # expect: invalid-promql error "from `)` on"
        - alert: Alert14
          expr: up == 0 && ready == 0 # expect: invalid-promql error "from `&& ready"
