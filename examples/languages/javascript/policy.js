// @ts-check
// The policy of the tutorial, with a setting. docs/module-interface.md describes the JSON.

/** @typedef {{ name?: string, labels?: Record<string, unknown> }} Metadata */
/** @typedef {{ id: number, object: { kind: string, metadata?: Metadata } }} Entry */
/** @typedef {{ objects: Entry[], rules: { id: string, settings: { label?: string } }[] }} Input */

const DEFAULT_LABEL = "team";

const RULE = {
  id: "no-team-label",
  summary: "A workload does not say which team owns it.",
  severity: "error",
  scope: "object",
  kinds: ["workloads"],
  settings: {
    additionalProperties: false,
    properties: { label: { type: "string", default: DEFAULT_LABEL, description: "The label that names the team." } },
  },
};

/**
 * QuickJS has no TextDecoder.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function decodeUtf8(bytes) {
  const chunk = 8192;
  let latin1 = "";
  for (let at = 0; at < bytes.length; at += chunk) {
    latin1 += String.fromCharCode(...bytes.slice(at, at + chunk));
  }
  return decodeURIComponent(escape(latin1));
}

export const checker = {
  /** @returns {string} */
  describe() {
    return JSON.stringify({ name: "team-policy", version: "0.1.0", rules: [RULE] });
  },

  /**
   * @param {Uint8Array} bytes
   * @returns {string}
   */
  check(bytes) {
    /** @type {Input} */
    const { objects, rules } = JSON.parse(decodeUtf8(bytes));
    const label = rules[0].settings.label ?? DEFAULT_LABEL;
    const findings = objects
      .filter(({ object }) => typeof object.metadata?.labels?.[label] !== "string")
      .map(({ id, object }) => ({
        rule: RULE.id,
        object: id,
        pointer: "/metadata",
        message: `${object.kind} ${object.metadata?.name ?? "(unnamed)"} has no \`${label}\` label`,
        help: `add \`${label}: NAME\` to \`metadata.labels\``,
      }));
    return JSON.stringify({ findings });
  },
};
