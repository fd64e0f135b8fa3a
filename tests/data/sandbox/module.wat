;; A policy module written without the SDK, which reads text JSON. Tests fill in the {{parts}}.
(component
  (import "plimsoll:policy/host@1.0.0" (instance $host (export "log" (func (param "message" string)))))
  {{imports}}

  (core module $Memory
    (memory (export "memory") 1)
    ;; Each allocation gets new pages.
    (func (export "realloc") (param i32 i32 i32) (param $size i32) (result i32)
      (i32.shl
        (memory.grow (i32.add (i32.shr_u (local.get $size) (i32.const 16)) (i32.const 1)))
        (i32.const 16))))
  (core instance $memory (instantiate $Memory))
  (alias core export $memory "memory" (core memory $linear))
  (alias core export $memory "realloc" (core func $realloc))
  (alias export $host "log" (func $host-log))
  (core func $log (canon lower (func $host-log) (memory $linear)))

  (core module $Policy
    (import "env" "memory" (memory 1))
    (import "env" "log" (func $log (param i32 i32)))
    (data (i32.const 1024) "{{description}}")
    (data (i32.const 8192) "{{answer}}")

    ;; A string is returned as the address of its address and length.
    (func $string (param $start i32) (param $length i32) (result i32)
      (i32.store (i32.const 0) (local.get $start))
      (i32.store (i32.const 4) (local.get $length))
      (i32.const 0))
    (func $until-zero (param $start i32) (result i32) (local $end i32)
      (local.set $end (local.get $start))
      (loop $next
        (local.set $end (i32.add (local.get $end) (i32.const 1)))
        (br_if $next (i32.load8_u (local.get $end))))
      (call $string (local.get $start) (i32.sub (local.get $end) (local.get $start))))
    ;; As generated bindings do, it gives up its answer once the host has had it.
    (func (export "free") (param $string i32) (i32.store (i32.load (local.get $string)) (i32.const -1)))
    (func $recurse (call $recurse) (call $recurse))

    (func (export "describe") (result i32) (call $until-zero (i32.const 1024)))
    (func (export "check") (param $input i32) (param $length i32) (result i32)
      {{check}}
      (call $until-zero (i32.const 8192))))
  (core instance $policy (instantiate $Policy
    (with "env" (instance (export "memory" (memory $linear)) (export "log" (func $log))))))

  (func $describe (result string)
    (canon lift (core func $policy "describe") (memory $linear) (post-return (core func $policy "free"))))
  (func $check (param "input" (list u8)) (result string)
    (canon lift (core func $policy "check") (memory $linear) (realloc $realloc) (post-return (core func $policy "free"))))
  (instance $checker (export "describe" (func $describe)) (export "check" (func $check)))
  (export "plimsoll:policy/checker@{{version}}" (instance $checker)))
