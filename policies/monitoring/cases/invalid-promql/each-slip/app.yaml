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
