apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {name: till}
spec:
  groups:
    - name: till
      rules:
        - alert: Alert0
          expr: sum by (shop) (rate(orders_total{code=~"5.."}[5m] offset 1h)) / on (shop) group_left () shop:orders:rate5m > bool 0.1
        - alert: Alert1
          expr: max_over_time(up[1h:5m]) == 0 unless absent(up)
        - alert: Alert2
          expr: |
            up == 0 # a comment (
            or vector(1)
        - alert: Alert3
          expr: 1
        - alert: Alert4
          expr: up{job="${JOB}"} > ${LIMIT}
        - alert: Alert5
          expr: count_over_time({app="till"} |= "panic" [5m]) > 0
        - alert: Alert6
          expr: '{"orders.total", shop="a"} > 0'
        - alert: Alert7
          expr: up default 0
        - alert: Alert8
          expr: label_replace(up, "a", "$1", "b", "(.*)")
        - alert: Alert9
          expr: rate(orders_total[300]) > 0
        - alert: Alert10
          expr: sum(up) BY (job) AND up
        - alert: Alert11
          expr: topk(3, up @ end())
        - alert: Alert12
          expr: count(up) by (cluster, group) > 8
        - alert: Alert13
          expr: up * on (end, offset) group_left (count, min,) shop
        - alert: Alert14
          expr: 'sum without (shop,) (rate(orders_total[ 1h30m : ]))'
        - alert: Alert15
          expr: count > 1e-3 + 0x1F or max{shop="a"} offset -5m
        - alert: Alert16
          expr: sum by ("shop.name") (rate({"orders.total"}[5m * 2] anchored))
        - alert: Alert17
          expr: up{path=~"a\\.b", other=~`a\.b`}
        - alert: Alert18
          expr: sum(rate({app="till"} != "debug" [5m]))
